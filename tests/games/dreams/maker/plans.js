import { PLAN_LIMITS } from '../../../../src/games/dreams/maker/plan/limits.ts';
import { MOODS, PLACES, STUFFS } from '../../../../src/games/dreams/maker/plan/names.ts';
import { starterPlan } from '../../../../src/games/dreams/maker/plan/starter.ts';
import { times } from '../../../../src/sim/lists.ts';

export const STARTER = starterPlan([MOODS, STUFFS, PLACES].map(([first]) => first));

export const at = (column, row) => ({ column, row });

/** A plan of one page, drawn in text. */
export const planOf = (text) => ({ ...STARTER, pages: [{ rows: text.trim().split(/\s+/), signs: [] }] });

/** The rows of a plan's first page. */
export const drawn = (plan) => plan.pages[0].rows;

const FOOT = [
  '.....*.....t.............',
  '....===..........f.f.....',
  '.................BBB..G..',
  '.......b----....o.....G..',
  '..C...........t....?..G..',
  '######...MM########)))###',
  '######xxx################',
  '#########################',
];

/** As many pages and tiles as a room may have, and nearly as many things. On each page a terror lacks ground. */
export function largestPlan(look = 'sea') {
  const [columns, rows] = [PLAN_LIMITS.side / PLAN_LIMITS.pages, PLAN_LIMITS.tiles / PLAN_LIMITS.side];
  const sky = times(rows - FOOT.length, (row) => (row === 20 ? '..f.f.f' : '').padEnd(columns, '.'));
  const pages = times(PLAN_LIMITS.pages, () => ({ rows: [...sky, ...FOOT], signs: ['jump'] }));
  pages.at(-1).rows[rows - 4] = '..C...........t....?..G.E';
  return { ...STARTER, look, tune: look, pages };
}
