import { symbolAt } from '../plan/layout.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import { AIR, isEssential, isFloor, isHeadroom, isOpen, isRider, isThing, isTrack } from '../plan/symbols.ts';
import { beside, marked, unlessBroken, vacated } from './cells.ts';
import { brushed } from './outcome.ts';
import { withoutLooseTrack, withTrack } from './tracks.ts';

/** The lamp or the way out that this symbol here would cover, bury or leave without ground, if any. */
export function essentialHarmed(plan: Plan, cell: Cell, symbol: string): Cell | undefined {
  const atRisk = [cell];
  if (!isFloor(symbol)) atRisk.push(beside(cell, 0, -1));
  if (!isHeadroom(symbol)) atRisk.push(beside(cell, 0, 1));
  return atRisk.find((each) => isEssential(symbolAt(plan, each)));
}

/** Paints tiles, or strews things where there is air. A stroke goes round the things and tracks in its way. */
export function paint(plan: Plan, cells: readonly Cell[], symbol: string): Plan {
  if (isEssential(symbol)) return plan;
  const takes = (old: string | undefined) => (isThing(symbol) ? isOpen(old) : !isThing(old) && !isTrack(old));
  const free = cells.filter((cell) => takes(symbolAt(plan, cell)) && !essentialHarmed(plan, cell, symbol));
  const marks = free.map((cell) => ({ ...cell, symbol }));
  return brushed(marked(plan, marks), plan);
}

/** Puts down one thing, in place of any tile. A rider comes with a track. */
export function place(plan: Plan, cell: Cell, symbol: string): Plan {
  const old = symbolAt(plan, cell);
  if (!old || isThing(old) || isEssential(symbol) || essentialHarmed(plan, cell, symbol)) return plan;
  const next = marked(plan, [{ ...cell, symbol }]);
  return unlessBroken(withoutLooseTrack(isRider(symbol) ? withTrack(next, cell) : next, cell), plan);
}

/** A rider takes its track with it, and a track ends where it is cut. */
export function rubOut(plan: Plan, cells: readonly Cell[]): Plan {
  const marks = cells
    .filter((cell) => !essentialHarmed(plan, cell, AIR))
    .map((cell) => (isThing(symbolAt(plan, cell)) ? vacated(plan, cell) : { ...cell, symbol: AIR }));
  const cuts = cells.filter((cell) => isRider(symbolAt(plan, cell)) || isTrack(symbolAt(plan, cell)));
  return brushed(cuts.reduce(withoutLooseTrack, marked(plan, marks)), plan);
}
