import { TICK_SECONDS, type Input } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import type { Action, BasketState } from './state.ts';
import { ACCELERATION, BASKET_HALF_WIDTH, POINTER_PULL, TOP_SPEED } from './tuning.ts';

export function moveBasket({ basket, field }: BasketState, input: Input<Action>): void {
  // Every device only asks for a speed, so none is faster than another.
  const wanted = clamp(wantedSpeed(basket.x, input), -TOP_SPEED, TOP_SPEED);
  const velocity = approach(basket.velocity, wanted, ACCELERATION * TICK_SECONDS);
  const free = basket.x + velocity * TICK_SECONDS;
  const x = clamp(free, BASKET_HALF_WIDTH, field.width - BASKET_HALF_WIDTH);
  basket.velocity = x === free ? velocity : (x - basket.x) / TICK_SECONDS;
  basket.x = x;
}

function wantedSpeed(x: number, { held, stick, pointer }: Input<Action>): number {
  const direction = Number(held.includes('right')) - Number(held.includes('left')) || stick;
  if (direction !== 0) return direction * TOP_SPEED;
  return pointer ? (pointer.x - x) * POINTER_PULL : 0;
}
