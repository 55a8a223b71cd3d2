import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import type { BasketState } from './state.ts';
import { POINTS_PER_SECOND, POINTS_PER_TREAT } from './tuning.ts';

export type BasketHud = ReturnType<typeof hud>;

export function hud({ ticks, treats, lives, streak, longestStreak, timers }: BasketState) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return {
    score: seconds * POINTS_PER_SECOND + treats * POINTS_PER_TREAT,
    seconds,
    treats,
    lives,
    streak,
    longestStreak,
    immunity: Math.ceil(timers.immunity / TICKS_PER_SECOND),
    isOver: lives === 0,
  };
}
