import { cellOf, cellsWith, spotAt, symbolAt } from '../plan/layout.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import { isOpen, isRider, RIDERS, TRACKS } from '../plan/symbols.ts';
import { beside, isSameCell, lineBetween, marked, unlessBroken, vacated } from './cells.ts';

/** In the order that the parser looks for a track. */
const WAYS = [
  [1, 0, '-'],
  [-1, 0, '-'],
  [0, 1, '|'],
  [0, -1, '|'],
] as const;
const FIRST_LENGTH = 5;

const isOnOnePage = (plan: Plan, a: Cell, b: Cell) => spotAt(plan, a)?.page === spotAt(plan, b)?.page;

/** From the rider outwards. A track stays on its rider's page. */
export function trackOf(plan: Plan, rider: Cell): Cell[] {
  const track: Cell[] = [];
  for (const [across, down, symbol] of WAYS) {
    let cell = beside(rider, across, down);
    for (
      ;
      symbolAt(plan, cell) === symbol && isOnOnePage(plan, rider, cell);
      cell = beside(cell, across, down)
    )
      track.push(cell);
    if (track.length > 0) break;
  }
  return track;
}

function onPageOf(plan: Plan, cell: Cell, symbols: string): Cell[] {
  const index = spotAt(plan, cell)?.page ?? -1;
  const page = plan.pages[index];
  return page ? cellsWith(page, symbols).map((each) => cellOf(plan, { ...each, page: index })) : [];
}

/** The rider whose track runs through a cell. */
export function riderOn(plan: Plan, cell: Cell): Cell | undefined {
  return onPageOf(plan, cell, RIDERS).find((rider) =>
    trackOf(plan, rider).some((each) => isSameCell(each, cell)),
  );
}

/** Track that leads from no rider cannot be seen, so none is left on the page of this cell. */
export function withoutLooseTrack(plan: Plan, cell: Cell): Plan {
  const keyOf = ({ column, row }: Cell) => `${column} ${row}`;
  const used = new Set(onPageOf(plan, cell, RIDERS).flatMap((rider) => trackOf(plan, rider).map(keyOf)));
  const loose = onPageOf(plan, cell, TRACKS).filter((each) => !used.has(keyOf(each)));
  return marked(
    plan,
    loose.map((each) => vacated(plan, each)),
  );
}

/** Lays track straight across or down, whichever is nearer to `toward`, for as far as the way is clear. */
function laid(plan: Plan, rider: Cell, toward: Cell): Plan {
  const isAcross = Math.abs(toward.column - rider.column) >= Math.abs(toward.row - rider.row);
  const way = lineBetween(
    rider,
    isAcross ? { ...toward, row: rider.row } : { ...toward, column: rider.column },
  ).slice(1);
  const stop = way.findIndex((cell) => !isOpen(symbolAt(plan, cell)) || !isOnOnePage(plan, rider, cell));
  return marked(
    plan,
    (stop < 0 ? way : way.slice(0, stop)).map((cell) => ({ ...cell, symbol: isAcross ? '-' : '|' })),
  );
}

/** Gives a new rider its track: toward a cell if that can be, or else the first way that is free. */
export function withTrack(plan: Plan, rider: Cell, toward?: Cell): Plan {
  const ends = WAYS.map(([across, down]) => beside(rider, across * FIRST_LENGTH, down * FIRST_LENGTH));
  for (const end of toward ? [toward, ...ends] : ends) {
    const next = laid(plan, rider, end);
    if (next !== plan) return next;
  }
  return plan;
}

/** Drags the far end of a rider's track. The rider keeps the track that it had if there is no way toward that cell. */
export function dragTrack(plan: Plan, rider: Cell, toward: Cell): Plan {
  if (!isRider(symbolAt(plan, rider))) return plan;
  const bare = marked(
    plan,
    trackOf(plan, rider).map((cell) => vacated(plan, cell)),
  );
  const next = laid(bare, rider, toward);
  return next === bare ? plan : unlessBroken(withoutLooseTrack(next, rider), plan);
}
