import { toTicks } from '../../../sim/game.ts';
import type { Log } from './events.ts';
import { ROUNDS } from './rounds.ts';
import type { Basket, BasketState, Thing } from './state.ts';
import { DIZZY_SECONDS, GRACE_SECONDS, HIT_FREEZE_SECONDS } from './tuning.ts';

export function isShielded({ timers }: BasketState, basket: Basket): boolean {
  return timers.immunity > 0 || timers.grace > 0 || basket.dizzy > 0 || basket.respite > 0;
}

/**
 * A basket that has been hit more often than its partner wears a plaster, and is only made dizzy. So one who is
 * idle, or much the weaker, cannot spend the lives of both.
 */
export function wearsPlaster({ baskets }: BasketState, basket: Basket): boolean {
  return baskets.some((other) => other.handling.poison === 'hurts' && other.hits < basket.hits);
}

export function swallowPoison(state: BasketState, basket: Basket, thing: Thing, events: Log): void {
  const isAtStake = ROUNDS[state.round].hasLives && basket.handling.poison === 'hurts';
  (isAtStake && !wearsPlaster(state, basket) ? hurt : makeDizzy)(state, basket, thing, events);
  if (isAtStake) basket.hits += 1;
}

function makeDizzy(state: BasketState, basket: Basket, thing: Thing, events: Log): void {
  basket.dizzy = toTicks(DIZZY_SECONDS);
  basket.respite = toTicks(ROUNDS[state.round].respiteSeconds);
  events.push({ type: 'dizzied', seat: basket.seat, thing });
}

function hurt(state: BasketState, { seat }: Basket, thing: Thing, events: Log): void {
  state.lives -= 1;
  state.streak = 0;
  state.timers.grace = toTicks(GRACE_SECONDS);
  state.timers.freeze = toTicks(HIT_FREEZE_SECONDS);
  events.push({ type: 'poisonCaught', seat, thing });
  if (state.lives === 0) events.push({ type: 'gameOver' });
}
