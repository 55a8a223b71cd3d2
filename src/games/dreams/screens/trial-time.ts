import { clockTime } from '../../../shell/ui/clock-time.ts';
import { TICKS_PER_SECOND } from '../../../sim/game.ts';

/** Ticks as minutes, seconds and tenths, such as 1:05.3. */
export function trialTime(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / TICKS_PER_SECOND);
  return `${clockTime(Math.floor(tenths / 10))}.${tenths % 10}`;
}
