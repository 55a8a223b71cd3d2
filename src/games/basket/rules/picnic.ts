import { NO_INPUT, toTicks } from '../../../sim/game.ts';
import { moveBasket } from './basket.ts';
import type { BasketEvent } from './events.ts';
import { homeOf, type BasketState } from './state.ts';
import { PICNIC_TREATS } from './tuning.ts';

export const GUESTS = 4;
const SERVING_SECONDS = 0.27;
/** A treat is this long on its way from the basket to a mouth. */
export const TOSS_SECONDS = 0.7;

// The order of a picnic, in seconds from the moment that the basket is full.
export const arrivalOf = (guest: number) => 1.9 + guest * 0.6;
/** Two baskets serve twice the treats in the same time. */
export const servingOf = (treat: number, baskets = 1) =>
  arrivalOf(GUESTS) + (treat * SERVING_SECONDS) / baskets;
export const THANKS_AT = servingOf(PICNIC_TREATS) + TOSS_SECONDS;
const OVER_AT = THANKS_AT + 2;

/** The treats are dealt round, so that everyone has as many. */
export const guestFor = (treat: number) => treat % GUESTS;

export function beginPicnic(state: BasketState, events: BasketEvent[]): void {
  const { baskets, field, things, giants, timers } = state;
  for (const thing of things) events.push({ type: 'vanished', thing });
  for (const giant of giants) events.push({ type: 'giantLeft', giant });
  state.things = [];
  state.giants = [];
  state.picnicTicks = 0;
  timers.immunity = 0;
  for (const basket of baskets) {
    basket.dizzy = 0;
    basket.goal = homeOf(field, basket.seat, baskets.length);
  }
  events.push({ type: 'basketFull' });
}

/** One tick of the picnic, in which the baskets walk to the blanket and the guests eat what they caught. */
export function holdPicnic(state: BasketState, ticksSoFar: number, events: BasketEvent[]): void {
  const tick = ticksSoFar + 1;
  const isNow = (seconds: number) => toTicks(seconds) === tick;
  state.picnicTicks = tick;
  for (const basket of state.baskets) moveBasket(basket, state.field, NO_INPUT);

  for (let guest = 0; guest < GUESTS; guest++) {
    if (isNow(arrivalOf(guest))) events.push({ type: 'guestArrived', guest });
  }
  for (const [treat, id] of state.caught.entries()) {
    if (isNow(servingOf(treat, state.baskets.length) + TOSS_SECONDS))
      events.push({ type: 'treatEaten', guest: guestFor(treat), id });
  }
  if (isNow(THANKS_AT)) events.push({ type: 'guestsThanked' });
  if (isNow(OVER_AT)) events.push({ type: 'picnicOver' });
}

export function isPicnicOver({ picnicTicks }: BasketState): boolean {
  return picnicTicks !== null && picnicTicks >= toTicks(OVER_AT);
}
