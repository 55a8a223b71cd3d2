import { directionOf, TICK_SECONDS, type Input } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import type { Action, Basket, BasketState } from './state.ts';
import { ACCELERATION, BASKET_HALF_WIDTH, DIZZY_PACE, POINTER_PULL, TOP_SPEED } from './tuning.ts';

export function moveBasket({ basket, field }: BasketState, input: Input<Action>): void {
  // Every device only asks for a speed, so none is faster than another.
  const limit = basket.dizzy > 0 ? TOP_SPEED * DIZZY_PACE : TOP_SPEED;
  const wanted = clamp(wantedSpeed(basket, input), -limit, limit);
  const velocity = approach(basket.velocity, wanted, ACCELERATION * TICK_SECONDS);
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
