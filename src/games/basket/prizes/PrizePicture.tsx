import { BUILD, FACES } from '../art/basket/index.ts';
import { Part } from '../screens/Mascot.tsx';
import { PRIZE_PICTURES } from './art/index.ts';
import type { Prize } from './prizes.ts';

/** A thing to wear, by itself and filling a square. */
export function PrizePicture({ prize: { id, slot } }: { prize: Prize }) {
  const picture = PRIZE_PICTURES[id];
  return (
    <svg className="dda-garment" viewBox="-80 -80 160 160" aria-hidden>
      {slot === 'weave' && (
        <g transform="translate(0 -20)">
          <Part picture={picture} width={160} />
          <Part picture={FACES.calm.eyes} width={60} y={BUILD.eyesY} />
          <Part picture={FACES.calm.mouth} width={28} y={BUILD.mouthY} />
        </g>
      )}
      {slot === 'trail' && (
        <>
          <Part picture={picture} width={42} x={-54} y={-26} angle={-0.3} />
          <Part picture={picture} width={58} x={-32} y={36} angle={-0.15} />
          <Part picture={picture} width={96} x={28} y={-8} angle={0.15} />
        </>
      )}
      {(slot === 'hat' || slot === 'pet') && <Part picture={picture} width={150} />}
    </svg>
  );
}
