import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { isPicnicOver } from './picnic.ts';
import type { BasketState } from './state.ts';
import { POINTS_PER_SECOND, POINTS_PER_TREAT } from './tuning.ts';

export type BasketHud = ReturnType<typeof hud>;

export function hud(state: BasketState) {
  const { ticks, treats, caught, lives, streak, longestStreak, timers, picnicTicks } = state;
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return {
    score: seconds * POINTS_PER_SECOND + treats * POINTS_PER_TREAT,
    seconds,
    treats,
    /** By seat. */
    shares: state.baskets.map((basket) => basket.treats),
    lives,
    streak,
    longestStreak,
    immunity: Math.ceil(timers.immunity / TICKS_PER_SECOND),
    caught,
    isFull: picnicTicks !== null,
    isOver: lives === 0 || isPicnicOver(state),
  };
}
