import { beside, isSameCell, lineBetween } from '../edits/cells.ts';
import { paint, place, rubOut } from '../edits/paint.ts';
import { footingNear, moveThing } from '../edits/things.ts';
import { riderOn, dragTrack, trackOf } from '../edits/tracks.ts';
import { spotAt, symbolAt } from '../plan/layout.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import { AIR, isGate, isOpen, isRider, isThing, isTrack } from '../plan/symbols.ts';
import { pieceFor } from './palette.ts';
import type { Piece, Tool } from './piece.ts';

/** All that one press does, from landing to lifting, so far. */
export interface Stroke {
  kind: 'painting' | 'rubbing' | 'placing' | 'carrying' | 'stretching';
  plan: Plan;
  /** Where the thing in hand is now. */
  held?: Cell;
  moveTo: (cell: Cell) => Stroke;
}

/** From a cell to the things whose pictures might cover it, nearest first. */
const AROUND = [0, 1, 2].flatMap((down) => [0, -1, 1, -2, 2].map((across) => [across, down] as const));

/** The cell of the thing that is seen at a cell. */
export function thingAt(plan: Plan, cell: Cell): Cell | undefined {
  const here = symbolAt(plan, cell);
  if (isThing(here)) return cell;
  if (!isOpen(here) && !isTrack(here)) return undefined;
  const found = AROUND.find(([across, down]) => {
    const body = pieceFor(symbolAt(plan, beside(cell, across, down)))?.body;
    return body && across <= (body.left ?? 0) && -across <= (body.right ?? 0) && down <= (body.up ?? 0);
  });
  return found && beside(cell, found[0], found[1]);
}

/** The rider whose track ends at a cell, where its handle is. */
function riderHandledAt(plan: Plan, cell: Cell): Cell | undefined {
  const rider = isTrack(symbolAt(plan, cell)) ? riderOn(plan, cell) : undefined;
  const end = rider && trackOf(plan, rider).at(-1);
  return end && isSameCell(end, cell) ? rider : undefined;
}

/** It leaves no gaps, however far the finger has gone since it was last heard of. */
function brushing(
  kind: Stroke['kind'],
  plan: Plan,
  cells: Cell[],
  brush: (plan: Plan, cells: Cell[]) => Plan,
): Stroke {
  const next = brush(plan, cells);
  const moveTo = (to: Cell) => brushing(kind, next, lineBetween(cells.at(-1) ?? to, to), brush);
  return { kind, plan: next, moveTo };
}

/** Each move starts again from the plan as it was, so what is dragged across a room leaves no mark on it. */
function dragging(
  kind: Stroke['kind'],
  plan: Plan,
  held: Cell,
  attempt: (to: Cell) => [Plan, Cell] | null,
): Stroke {
  const moveTo = (to: Cell) => dragging(kind, ...(attempt(to) ?? [plan, held]), attempt);
  return { kind, plan, held, moveTo };
}

function carrying(plan: Plan, from: Cell, grip: Cell): Stroke {
  const stands = pieceFor(symbolAt(plan, from))?.stands;
  return dragging('carrying', plan, from, (finger) => {
    const under = beside(from, finger.column - grip.column, finger.row - grip.row);
    const to = (stands && footingNear(plan, under, from)) || under;
    const next = moveThing(plan, from, to);
    return next !== plan || isSameCell(to, from) ? [next, to] : null;
  });
}

function placing(plan: Plan, { symbol, stands }: Piece, cell: Cell): Stroke {
  function attempt(finger: Cell): [Plan, Cell] | null {
    const to = (stands && footingNear(plan, finger)) || finger;
    const next = place(plan, to, symbol);
    return next === plan ? null : [next, to];
  }
  return dragging('placing', ...(attempt(cell) ?? [plan, cell]), attempt);
}

function stretching(plan: Plan, rider: Cell): Stroke {
  return dragging('stretching', plan, rider, (to) =>
    isSameCell(to, rider) ? null : [dragTrack(plan, rider, to), rider],
  );
}

/** Whatever the tool, but for the rubber, a thing that is pressed is picked up. Null if the press slides the room. */
export function strokeAt(plan: Plan, tool: Tool, cell: Cell): Stroke | null {
  if (tool === 'rubber') return brushing('rubbing', plan, [cell], rubThings);
  const rider = riderHandledAt(plan, cell);
  if (rider) return stretching(plan, rider);
  const thing = thingAt(plan, cell);
  if (thing) return carrying(plan, thing, cell);
  if (tool === 'hand') return null;
  if (isThing(tool.symbol) && !tool.isStrewn) return placing(plan, tool, cell);
  const stroke = brushing('painting', plan, [cell], (each, cells) => paint(each, cells, tool.symbol));
  // A gate of one tile bars nothing, so a tap makes a whole one. A slide still paints just where it goes.
  return isGate(tool.symbol) ? { ...stroke, plan: paint(plan, shaftAt(plan, cell), tool.symbol) } : stroke;
}

/** A cell, and those that are open above and below it on its page. */
function shaftAt(plan: Plan, cell: Cell): Cell[] {
  const isInShaft = (each: Cell) =>
    isOpen(symbolAt(plan, each)) && spotAt(plan, each)?.page === spotAt(plan, cell)?.page;
  const cells = [cell];
  for (const down of isInShaft(cell) ? [-1, 1] : [])
    for (let next = beside(cell, 0, down); isInShaft(next); next = beside(next, 0, down)) cells.push(next);
  return cells;
}

/** A thing is rubbed out by any part of its picture. */
function rubThings(plan: Plan, cells: Cell[]): Plan {
  const isBare = (cell: Cell) =>
    symbolAt(plan, cell) === AIR || isRider(symbolAt(plan, thingAt(plan, cell) ?? cell));
  return rubOut(
    plan,
    cells.map((cell) => (isBare(cell) && thingAt(plan, cell)) || cell),
  );
}
