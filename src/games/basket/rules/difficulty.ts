import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { Field } from './field.ts';
import { FALL_SPEED, HALF_BOLD_SECONDS } from './tuning.ts';

/** Rises from 0 toward 1 and never levels off, so every run ends in the end. */
export function boldness(tick: number): number {
  return tick / (tick + HALF_BOLD_SECONDS * TICKS_PER_SECOND);
}

/** The value at `tick` of a tuning pair. */
export function ramp([start, limit]: readonly [number, number], tick: number): number {
  return lerp(start, limit, boldness(tick));
}

export function fallSpeed(field: Field, tick: number): number {
  return ramp(FALL_SPEED, tick) * field.fallScale;
}
