import { inputOf, TICKS_PER_SECOND, type Input } from '../../../sim/game.ts';
import { moveBasket, noticeBump } from './basket.ts';
import { dropThings } from './catching.ts';
import type { BasketEvent } from './events.ts';
import { lowerGiants } from './giants.ts';
import { beginPicnic, holdPicnic } from './picnic.ts';
import { goalOf, ROUNDS } from './rounds.ts';
import type { Action, BasketState } from './state.ts';
import { IMMUNITY_WARNING_SECONDS } from './tuning.ts';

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

/** Whether nothing moves: for a moment after a hit, and once the run is over. */
export function isStill({ timers, lives }: BasketState): boolean {
  return timers.freeze > 0 || lives === 0;
}

function countDown(state: BasketState, events: BasketEvent[]): void {
  const { baskets, timers } = state;
  for (const basket of baskets) {
    if (basket.dizzy > 0) basket.dizzy -= 1;
    else if (basket.respite > 0) basket.respite -= 1;
  }
  if (timers.freeze > 0) timers.freeze -= 1;
  if (timers.grace > 0) timers.grace -= 1;
  if (timers.streak > 0 && --timers.streak === 0) state.streak = 0;
  if (timers.immunity === 0) return;

  const secondsLeft = --timers.immunity / TICKS_PER_SECOND;
  if (secondsLeft === 0) events.push({ type: 'immunityEnded' });
  else if (Number.isInteger(secondsLeft) && secondsLeft <= IMMUNITY_WARNING_SECONDS) {
    events.push({ type: 'immunityEnding', secondsLeft });
  }
}
