import type { Position } from '../../rules/room-text/mistakes.ts';
import { cellsWith, type Spot } from './layout.ts';
import { nameToText } from './names.ts';
import type { Plan } from './plan.ts';

/** These work only in a room for two, so any of them makes it one. */
const FOR_TWO = '!@Spq';

/** A plan in the text of docs/rooms.md, just as it is, and the way from a place in that text back to its page. */
export function linesOf(plan: Plan) {
  const { name, look, tune, join, pages } = plan;
  const lines = [`name: ${nameToText(name)}`, `look: ${look}`, `tune: ${tune}`, `join: ${join}`];
  if (pages.some((page) => cellsWith(page, FOR_TWO).length > 0)) lines.push('players: 2');
  const firstLines = pages.map(({ rows, signs }, index) => {
    lines.push('', `section: Page ${index + 1}`);
    if (signs.length > 0) lines.push(`signs: ${signs.join(' ')}`);
    return lines.push(...rows) - rows.length + 1;
  });

  function spotAt({ line, column }: Position): Spot | undefined {
    const page = firstLines.findLastIndex((first) => first <= line);
    const row = line - (firstLines[page] ?? 0);
    return pages[page]?.rows[row] === undefined ? undefined : { page, row, column: column - 1 };
  }

  return { text: `${lines.join('\n')}\n`, spotAt };
}
