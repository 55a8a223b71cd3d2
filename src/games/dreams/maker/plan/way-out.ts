import { cellsWith, mapPages, overwritten } from './layout.ts';
import type { Cell, Page, Plan } from './plan.ts';
import { GATES, THINGS, TRACKS } from './symbols.ts';

// A room or a section from elsewhere may have no way out, or several. A plan has one.

/** What belongs to a section's own puzzle: its things, their tracks and its gates. */
const FURNITURE = THINGS + TRACKS + GATES;
/** Tiles beyond a way out, for its picture. */
const MARGIN = 3;

/** The page, carried on into the next as far as that one's lamp, which becomes the way out. */
export function withLanding(page: Page, next: Page, isUpward: boolean): Page {
  const [lamp = { column: 0, row: 0 }] = cellsWith(next, 'C');
  const { rows } = overwritten(overwritten(next, cellsWith(next, FURNITURE), '.'), [lamp], 'E');
  return {
    ...page,
    rows: isUpward
      ? [...rows.slice(Math.max(lamp.row - MARGIN, 0)), ...page.rows]
      : page.rows.map((line, row) => line + (rows[row] ?? '').slice(0, lamp.column + MARGIN)),
  };
}

/** Keeps the last way out. With none, it goes on the free ground that is furthest from the last lamp. */
export function withOneWayOut(plan: Plan): Plan | null {
  const doors = plan.pages.map((page) => cellsWith(page, 'E'));
  const last = doors.findLastIndex(({ length }) => length > 0);
  const home = last < 0 ? plan.pages.length - 1 : last;
  const place = doors[home]?.at(-1) ?? furthestGround(plan.pages[home] ?? plan.pages[0]);
  if (!place) return null;
  const pages = mapPages(plan, (page, index) =>
    overwritten(overwritten(page, doors[index] ?? [], '.'), index === home ? [place] : [], 'E'),
  );
  return { ...plan, pages };
}

function furthestGround(page: Page): Cell | undefined {
  const [lamp = { column: 0, row: 0 }] = cellsWith(page, 'C');
  const away = ({ column, row }: Cell) => Math.abs(column - lamp.column) + Math.abs(row - lamp.row);
  const isFree = ({ column, row }: Cell) =>
    page.rows[row + 1]?.[column] === '#' && page.rows[row - 1]?.[column] === '.';
  return cellsWith(page, '.')
    .filter(isFree)
    .sort((a, b) => away(b) - away(a))[0];
}
