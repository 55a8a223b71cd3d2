import type { SignHint } from '../../rules/room/room.ts';
import { spotAt, symbolAt } from '../plan/layout.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import {
  AIR,
  GROUND,
  isEssential,
  isFloor,
  isHeadroom,
  isOpen,
  isRider,
  isThing,
  LAMP,
  SIGN,
} from '../plan/symbols.ts';
import { beside, hintAt, isSameCell, marked, unlessBroken, vacated, type Mark } from './cells.ts';
import { essentialHarmed } from './paint.ts';
import { trackOf, withoutLooseTrack, withTrack } from './tracks.ts';

/** Rows down from where a finger is, in the order that they are tried for ground to stand on. */
const NEAR = [0, -1, 1, -2, 2];

/** The nearest place to stand in this column, if there is one close by. `own` counts as free. */
export function footingNear(plan: Plan, cell: Cell, own?: Cell): Cell | undefined {
  const isFree = (each: Cell) => isOpen(symbolAt(plan, each)) || (own && isSameCell(each, own));
  return NEAR.map((down) => beside(cell, 0, down)).find(
    (each) => isFree(each) && isFloor(symbolAt(plan, beside(each, 0, 1))),
  );
}

/** Puts a lamp or the way out in a cell, with the ground and the headroom that it lacks, if that harms no thing. */
export function stood(plan: Plan, cell: Cell, symbol: string): Plan {
  const marks: Mark[] = [{ ...cell, symbol }];
  const [above, below] = [beside(cell, 0, -1), beside(cell, 0, 1)];
  if (!isHeadroom(symbolAt(plan, above))) marks.push({ ...above, symbol: AIR });
  if (!isFloor(symbolAt(plan, below))) {
    const sides = [-1, 1]
      .map((across) => beside(below, across, 0))
      .filter((side) => symbolAt(plan, side) === AIR && !essentialHarmed(plan, side, GROUND));
    marks.push(...[below, ...sides].map((each) => ({ ...each, symbol: GROUND })));
  }
  const isBlocked = marks.some(
    (mark) => isThing(symbolAt(plan, mark)) || essentialHarmed(plan, mark, mark.symbol),
  );
  return isBlocked ? plan : marked(plan, marks);
}

/** A sign keeps its word and a rider its track. A lamp stays on its page. Nothing moves onto another thing. */
export function moveThing(plan: Plan, from: Cell, to: Cell): Plan {
  const symbol = symbolAt(plan, from) ?? AIR;
  const target = symbolAt(plan, to);
  if (!isThing(symbol) || !target || isThing(target)) return plan;
  if (symbol === LAMP && spotAt(plan, from)?.page !== spotAt(plan, to)?.page) return plan;

  const lifted = withoutLooseTrack(marked(plan, [vacated(plan, from)]), from);
  if (essentialHarmed(lifted, to, symbol)) return plan;
  let next = isEssential(symbol)
    ? stood(lifted, to, symbol)
    : marked(lifted, [{ ...to, symbol, hint: hintAt(plan, from) }]);
  if (next === lifted) return plan;
  if (isRider(symbol)) {
    const end = trackOf(plan, from).at(-1);
    next = withTrack(next, to, end && beside(end, to.column - from.column, to.row - from.row));
  }
  return unlessBroken(withoutLooseTrack(next, to), plan);
}

export function chooseWord(plan: Plan, sign: Cell, hint: SignHint): Plan {
  return symbolAt(plan, sign) === SIGN ? marked(plan, [{ ...sign, symbol: SIGN, hint }]) : plan;
}
