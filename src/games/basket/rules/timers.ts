import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import type { Log } from './events.ts';
import type { BasketState } from './state.ts';
import { IMMUNITY_WARNING_SECONDS } from './tuning.ts';

/** Whether nothing moves: for a moment after a hit, and once the run is over. */
export function isStill({ timers, lives }: BasketState): boolean {
  return timers.freeze > 0 || lives === 0;
}

export function countDown(state: BasketState, events: Log): void {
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
