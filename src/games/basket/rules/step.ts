import { inputOf, type Input } from '../../../sim/game.ts';
import { moveBasket, noticeBump } from './basket.ts';
import { dropThings } from './catching.ts';
import type { BasketEvent } from './events.ts';
import { lowerGiants } from './giants.ts';
import { beginPicnic, holdPicnic } from './picnic.ts';
import { goalOf, ROUNDS } from './rounds.ts';
import type { Action, BasketState } from './state.ts';
import { countDown, isStill } from './timers.ts';

/** One tick of The Basket Adventures. */
export function step(state: BasketState, inputs: readonly Input<Action>[]): BasketEvent[] {
  const events: BasketEvent[] = [];
  if (state.lives === 0) return events;
  if (state.picnicTicks !== null) {
    holdPicnic(state, state.picnicTicks, events);
    return events;
  }

  // The clock runs on through a freeze, so that a second survived is always a real second.
  state.ticks += 1;
  countDown(state, events);
  if (isStill(state)) return events;

  for (const basket of state.baskets) moveBasket(basket, state.field, inputOf(inputs, basket.seat));
  noticeBump(state, events);
  ROUNDS[state.round].drop(state, events);
  dropThings(state, events);
  lowerGiants(state, events);
  state.gaps = state.gaps.filter((gap) => --gap.ticksLeft > 0);
  if (state.treats >= goalOf(state)) beginPicnic(state, events);
  return events;
}
