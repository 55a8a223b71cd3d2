import type { Mode } from '../../rules/state.ts';
import { inStore, putAway } from './decorations.ts';
import type { HomeEvent } from './events.ts';
import { GOODS, type Good } from './goods.ts';
import type { Home } from './home.ts';
import { isDecoration, isWorn, wear } from './looks.ts';
import { owns, plus } from './owned.ts';
import { priceOf } from './prices.ts';
import { LEAST_ON_SHOW, MOST_OF, TO_SAVE_FOR } from './tuning.ts';

export const hasRoomFor = (home: Home, good: Good) => (home.goods[good] ?? 0) < (MOST_OF[good] ?? 1);

/** What is new to her and within reach, a little to save for, and then more of what comes in numbers. */
export function stockOf(home: Home, purse: number, mode: Mode): Good[] {
  const left = GOODS.filter((good) => hasRoomFor(home, good));
  left.sort((a, b) => priceOf(a, mode) - priceOf(b, mode));
  const fresh = left.filter((good) => !owns(home, good));
  const inReach = fresh.filter((good) => priceOf(good, mode) <= purse).length;
  const shown = fresh.slice(0, Math.max(LEAST_ON_SHOW, inReach + TO_SAVE_FOR));
  return [...shown, ...left.filter((good) => owns(home, good))];
}

/** What can be worn is put on at once. The purse is in another save, and is the caller's to charge. */
export function buy(home: Home, good: Good, events: HomeEvent[]): void {
  if (!hasRoomFor(home, good)) return;
  home.goods = plus(home.goods, good, 1);
  events.push({ type: 'bought', good });
  wear(home, good, events);
}

/** Gives one back. She puts on `instead`, if the good took the place of something. */
export function giveBack(home: Home, good: Good, instead: Good | null, events: HomeEvent[]): void {
  if (!owns(home, good)) return;
  if (instead && isWorn(home, good) && !isWorn(home, instead)) wear(home, instead, events);
  if (isWorn(home, good)) wear(home, good, events);
  const standing = home.placed.findLast(({ decoration }) => decoration === good);
  if (standing && isDecoration(good) && inStore(home, good) < 1) putAway(home, standing.id, events);
  home.goods = plus(home.goods, good, -1);
  home.marked = home.marked.filter((decoration) => owns(home, decoration));
  events.push({ type: 'refunded', good });
}
