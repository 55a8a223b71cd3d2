import { times } from '../../../../sim/lists.ts';
import { clamp } from '../../../../sim/math.ts';
import { cellOf, cellsWith, mapPages, overwritten, sizeOfPage } from '../plan/layout.ts';
import { limitPassed } from '../plan/limits.ts';
import type { Page, Plan } from '../plan/plan.ts';
import { AIR, GROUND, isThing, LAMP, WAY_OUT } from '../plan/symbols.ts';
import { withOneWayOut } from '../plan/way-out.ts';
import { works } from './cells.ts';
import { stood } from './things.ts';

export type Join = Plan['join'];

/** A new page is as wide, or as tall, as a desktop's screen. */
const SCREEN = { columns: 24, rows: 13 };
/** Tiles from a new page's sides to its lamp and to the way out. */
const INSET = 3;
const USUAL_DEPTH = 3;

const lastOf = ({ pages }: Plan): Page => pages.at(-1) ?? pages[0];

/** Its ground is level with the ground that it joins. */
function pageAcross(last: Page): Page {
  const { rows } = sizeOfPage(last);
  const sky = last.rows.findLastIndex((line) => !line.endsWith(GROUND)) + 1;
  const floor = clamp(sky > USUAL_DEPTH && sky < rows ? sky : rows - USUAL_DEPTH, 2, rows - 1);
  const bare = { rows: times(rows, (row) => (row < floor ? AIR : GROUND).repeat(SCREEN.columns)), signs: [] };
  const lit = overwritten(bare, [{ column: INSET, row: floor - 1 }], LAMP);
  return overwritten(lit, [{ column: SCREEN.columns - 1 - INSET, row: floor - 1 }], WAY_OUT);
}

/** Its floor is a shelf, to be jumped through. The lamp is on the side away from the last one. */
function pageAbove(last: Page): Page {
  const { columns } = sizeOfPage(last);
  const inset = Math.min(INSET, Math.floor(columns / 4));
  const sides = [inset, columns - 1 - inset].map((column) => ({ column, row: SCREEN.rows - 2 }));
  if ((cellsWith(last, LAMP)[0]?.column ?? 0) < columns / 2) sides.reverse();
  const rows = times(SCREEN.rows, (row) => (row < SCREEN.rows - 1 ? AIR : '=').repeat(columns));
  return overwritten(overwritten({ rows, signs: [] }, sides.slice(1), WAY_OUT), sides.slice(0, 1), LAMP);
}

/** A room grows one way only, which its second page decides. */
export const growsToward = (plan: Plan, join: Join) => plan.pages.length === 1 || plan.join === join;

/** Adds a page at the end, and the way out moves on to it. */
export function addPage(plan: Plan, join: Join): Plan {
  if (!growsToward(plan, join)) return plan;
  const page = (join === 'across' ? pageAcross : pageAbove)(lastOf(plan));
  if (limitPassed({ join, pages: [...plan.pages, page] }) || cellsWith(page, WAY_OUT).length === 0)
    return plan;
  const pages = mapPages(plan, (each) => {
    const doors = cellsWith(each, WAY_OUT);
    return doors.length > 0 ? overwritten(each, doors, AIR) : each;
  });
  const next: Plan = { ...plan, join, pages: [...pages, page] };
  return works(next) ? next : plan;
}

/** Takes away the last page, unless it is the only one. The way out comes back to the page before. */
export function removePage(plan: Plan): Plan {
  const [first, ...rest] = plan.pages;
  if (rest.length === 0) return plan;
  const shorter: Plan = { ...plan, pages: [first, ...rest.slice(0, -1)] };
  if (cellsWith(lastOf(plan), WAY_OUT).length === 0) return works(shorter) ? shorter : plan;
  for (const next of waysOut(shorter)) if (works(next)) return next;
  return plan;
}

/** Plans with a way out on the last page: on free ground if there is any, or else on ground of its own. */
function* waysOut(plan: Plan): Generator<Plan> {
  const { columns, rows } = sizeOfPage(lastOf(plan));
  const page = plan.pages.length - 1;
  const onGround = withOneWayOut(plan);
  if (onGround) yield onGround;
  for (let column = columns - 1; column >= 0; column--) {
    for (let row = rows - 2; row > 0; row--) {
      if (isThing(lastOf(plan).rows[row]?.[column])) continue;
      const next = stood(plan, cellOf(plan, { page, column, row }), WAY_OUT);
      if (next !== plan) yield next;
    }
  }
}
