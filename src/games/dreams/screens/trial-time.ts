import { preciseClockTime } from '../../../shell/ui/clock-time.ts';
import { TICKS_PER_SECOND } from '../../../sim/game.ts';

/** Ticks as minutes, seconds and tenths, such as 1:05.3. */
export function trialTime(t: Parameters<typeof preciseClockTime>[0], ticks: number): string {
  return preciseClockTime(t, Math.floor((ticks * 10) / TICKS_PER_SECOND));
}
