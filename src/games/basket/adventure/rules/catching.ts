import { nearestBasket } from '../../rules/basket.ts';
import { catchPower, extendStreak, meetPoison } from '../../rules/catching.ts';
import type { Basket } from '../../rules/state.ts';
import { SCOOP_DEPTH } from '../../rules/tuning.ts';
import { beginBoon, boonOf, reachOf, rewardStreak } from './boons.ts';
import type { AdventureEvent } from './events.ts';
import type { AdventureState, Flier } from './state.ts';

/** A treat that the goal has no use for has to fall well inside the rim, so that it is not caught by accident. */
export const UNWANTED_REACH = 55;

interface Approach {
  /** Whether it was above the rims a tick ago. */
  wasAbove: boolean;
  isWanted: boolean;
}

/** Whether a basket took it. Poison counts only as it comes down through a rim, as in a classic round. */
export function meet(
  state: AdventureState,
  flier: Flier,
  { wasAbove, isWanted }: Approach,
  events: AdventureEvent[],
): boolean {
  const { rimY } = state.field;
  if (flier.y < rimY) return false;
  if (flier.kind === 'poison') return wasAbove && meetPoison(state, flier, events);
  if (!wasAbove && flier.waited === 0 && flier.y > rimY + SCOOP_DEPTH) return false;

  const isSought = isWanted || flier.kind === 'power';
  const canReach = (basket: Basket, offset: number) =>
    offset <= (isSought ? reachOf(state, basket) : UNWANTED_REACH);
  const basket = nearestBasket(state.baskets, flier.x, canReach);
  if (!basket) return false;

  const boon = boonOf(flier);
  if (flier.kind === 'treat') take(state, basket, flier, isWanted, events);
  else if (boon) beginBoon(state, boon, events);
  else catchPower(state, basket, flier, events);
  // Here a streak lasts until a miss or a hit, however long the wait between treats.
  state.timers.streak = 0;
  return true;
}

function take(
  state: AdventureState,
  basket: Basket,
  flier: Flier,
  isWanted: boolean,
  events: AdventureEvent[],
): void {
  const { seat } = basket;
  state.treats += 1;
  basket.treats += 1;
  events.push(
    { type: 'treatCaught', seat, thing: flier, streak: state.streak + 1 },
    { type: 'treatTaken', seat, flier, isWanted },
  );
  // One shower does not bring on the next.
  if (!isWanted || flier.drop === null) return;
  extendStreak(state, events);
  rewardStreak(state, events);
}
