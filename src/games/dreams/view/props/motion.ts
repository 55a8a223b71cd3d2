import { TURN } from '../../../../sim/math.ts';
import type { Moment } from '../moment.ts';

/** Decorative movement between -1 and 1, which holds still when calm. */
export function sway({ time, isCalm }: Moment, seconds: number, phase = 0): number {
  return isCalm ? 0 : Math.sin((time / seconds) * TURN + phase);
}

/** A wobble that starts from 0 and dies away within a second. */
export function boing({ isCalm }: Moment, age: number): number {
  return isCalm || age < 0 || age > 1 ? 0 : Math.sin(age * 22) * Math.exp(-age * 6);
}
