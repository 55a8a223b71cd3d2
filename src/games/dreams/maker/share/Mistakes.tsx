import type { Mistake } from '../../rules/room-text/mistakes.ts';

/** As many as the smallest screen holds. Mending them shows the next. */
const SHOWN = 2;

export function Mistakes({ mistakes }: { mistakes: readonly Mistake[] }) {
  return (
    <ul>
      {mistakes.slice(0, SHOWN).map(({ line, column, words }, index) => (
        <li key={index}>{`Line ${line}, column ${column}: ${words}`}</li>
      ))}
      {mistakes.length > SHOWN && <li>{`And ${mistakes.length - SHOWN} more.`}</li>}
    </ul>
  );
}
