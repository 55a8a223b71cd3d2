import { nth, times } from '../../sim/lists.ts';

const PIECES = times(33, (index) => index);

/** One fall of confetti down the whole screen. */
export function Confetti({ pictures }: { pictures: readonly [string, ...string[]] }) {
  return (
    <div className="dda-confetti">
      {PIECES.map((index) => (
        <img
          key={index}
          src={nth(pictures, index)}
          alt=""
          style={{ animationDelay: `${0.6 + ((index * 7) % 11) / 8}s` }}
        />
      ))}
    </div>
  );
}
