import { NO_INPUT, toTicks } from '../../../sim/game.ts';
import { moveBasket } from './basket.ts';
import type { BasketEvent } from './events.ts';
import type { BasketState } from './state.ts';
import { PICNIC_TREATS } from './tuning.ts';

const GUESTS = 4;
const SERVING_SECONDS = 0.27;
/** A treat is this long on its way from the basket to a mouth. */
export const TOSS_SECONDS = 0.7;

// The order of a picnic, in seconds from the moment that the basket is full.
export const arrivalOf = (guest: number) => 1.9 + guest * 0.6;
export const servingOf = (treat: number) => arrivalOf(GUESTS) + treat * SERVING_SECONDS;
export const THANKS_AT = servingOf(PICNIC_TREATS) + TOSS_SECONDS;
const OVER_AT = THANKS_AT + 2;

/** The treats are dealt round, so that everyone has as many. */
export const guestFor = (treat: number) => treat % GUESTS;

export function beginPicnic(state: BasketState, events: BasketEvent[]): void {
  const { basket, things, timers } = state;
  for (const thing of things) events.push({ type: 'vanished', thing });
  state.things = [];
  state.picnicTicks = 0;
  timers.immunity = 0;
  basket.dizzy = 0;
  basket.goal = state.field.width / 2;
  events.push({ type: 'basketFull' });
}

/** One tick of the picnic, in which the basket walks to the blanket and the guests eat what it caught. */
export function holdPicnic(state: BasketState, ticksSoFar: number, events: BasketEvent[]): void {
  const tick = ticksSoFar + 1;
  const isNow = (seconds: number) => toTicks(seconds) === tick;
  state.picnicTicks = tick;
  moveBasket(state, NO_INPUT);

  for (let guest = 0; guest < GUESTS; guest++) {
    if (isNow(arrivalOf(guest))) events.push({ type: 'guestArrived', guest });
  }
  for (const [treat, id] of state.caught.entries()) {
    if (isNow(servingOf(treat) + TOSS_SECONDS))
      events.push({ type: 'treatEaten', guest: guestFor(treat), id });
  }
  if (isNow(THANKS_AT)) events.push({ type: 'guestsThanked' });
  if (isNow(OVER_AT)) events.push({ type: 'picnicOver' });
}

export function isPicnicOver({ picnicTicks }: BasketState): boolean {
  return picnicTicks !== null && picnicTicks >= toTicks(OVER_AT);
}
