import { directionOf, TICK_SECONDS, type Input } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import type { Log } from './events.ts';
import type { Field } from './field.ts';
import type { Action, Basket, BasketState } from './state.ts';
import {
  ACCELERATION,
  BASKET_HALF_WIDTH,
  BUMP_DISTANCE,
  DIZZY_PACE,
  PARTED_DISTANCE,
  POINTER_PULL,
  TOP_SPEED,
} from './tuning.ts';

/** `grip` is the share of its usual hold that it has on the ground. */
export function moveBasket(basket: Basket, field: Field, input: Input<Action>, grip = 1): void {
  // Every device only asks for a speed, so none is faster than another.
  const limit = basket.dizzy > 0 ? TOP_SPEED * DIZZY_PACE : TOP_SPEED;
  const wanted = clamp(wantedSpeed(basket, input), -limit, limit);
  const velocity = approach(basket.velocity, wanted, ACCELERATION * grip * TICK_SECONDS);
  const free = basket.x + velocity * TICK_SECONDS;
  const x = clamp(free, BASKET_HALF_WIDTH, field.width - BASKET_HALF_WIDTH);
  basket.velocity = x === free ? velocity : (x - basket.x) / TICK_SECONDS;
  basket.x = x;
}

function wantedSpeed(basket: Basket, input: Input<Action>): number {
  const direction = directionOf(input);
  basket.goal = direction === 0 ? (input.pointer?.x ?? basket.goal) : null;
  return basket.goal === null ? direction * TOP_SPEED : (basket.goal - basket.x) * POINTER_PULL;
}

/** Baskets pass through each other. A bump is only a greeting, so it can never shove one into poison. */
export function noticeBump(state: BasketState, events: Log): void {
  const [first, second] = state.baskets;
  if (!first || !second) return;
  const wereTouching = state.areTouching;
  state.areTouching = Math.abs(first.x - second.x) < (wereTouching ? PARTED_DISTANCE : BUMP_DISTANCE);
  if (state.areTouching && !wereTouching) events.push({ type: 'bumped', x: (first.x + second.x) / 2 });
}

/** Of the baskets that suit, the nearest to `x`. */
export function nearestBasket(
  baskets: readonly Basket[],
  x: number,
  suits: (basket: Basket, offset: number) => boolean = () => true,
): Basket | undefined {
  let nearest: Basket | undefined;
  for (const basket of baskets) {
    const offset = Math.abs(x - basket.x);
    if (suits(basket, offset) && (!nearest || offset < Math.abs(x - nearest.x))) nearest = basket;
  }
  return nearest;
}
