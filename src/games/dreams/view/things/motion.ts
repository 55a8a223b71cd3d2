import { FULL_CIRCLE } from '../../../../sim/math.ts';
import type { Moment } from '../moment.ts';

/** Decorative movement between -1 and 1, which holds still when calm. */
export function sway({ time, isMotionReduced }: Moment, seconds: number, phase = 0): number {
  return isMotionReduced ? 0 : Math.sin((time / seconds) * FULL_CIRCLE + phase);
}

/** A wobble that starts from 0 and dies away within a second. */
export function boing({ isMotionReduced }: Moment, age: number): number {
  return isMotionReduced || age < 0 || age > 1 ? 0 : Math.sin(age * 22) * Math.exp(-age * 6);
}
