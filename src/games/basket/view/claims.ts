import type { Point } from '../../../sim/game.ts';
import { nearestBasket } from '../rules/basket.ts';
import type { Basket, BasketState } from '../rules/state.ts';

/** How far to each side of a basket's middle, and above its rim, a finger is on it. Below it always is. */
const GRIP = { side: 80, above: 110 };
/** Lower than this below the ground is where wrists lie. */
const WRIST_DEPTH = 20;
const NOBODY = -1;

/**
 * The seat of a finger that has just landed. On a basket, it takes that one, or of two the one with no finger yet.
 * Anywhere else it calls the nearest that is not being steered: one that only has a palm lying still on it is free.
 */
export function seatAt(
  { baskets, field }: BasketState,
  { x, y }: Point,
  isTouching: readonly boolean[],
  hasMovedLately: (basket: Basket) => boolean,
): number {
  const isOn = (_: Basket, offset: number) => offset <= GRIP.side && y >= field.rimY - GRIP.above;
  const gripped =
    nearestBasket(baskets, x, (basket, offset) => isOn(basket, offset) && !isTouching[basket.seat]) ??
    nearestBasket(baskets, x, isOn);
  if (gripped) return gripped.seat;
  if (y > field.groundY + WRIST_DEPTH) return NOBODY;
  const called = nearestBasket(baskets, x, (basket) => !(isTouching[basket.seat] && hasMovedLately(basket)));
  return (called ?? nearestBasket(baskets, x))?.seat ?? NOBODY;
}
