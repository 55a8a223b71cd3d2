import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { isDazed, STUN } from '../../rules/nightmares/nightmares.ts';
import type { Nightmare } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';

// What the figures share.

/** Draws a nightmare from its point, facing right, in its parts' units. */
export type Figure = (painter: Painter, moment: Moment, nightmare: Nightmare) => void;

export function secondsIn({ ticks }: Nightmare): number {
  return ticks * TICK_SECONDS;
}

/** Pale at the blow and through its freeze, then gone. */
export function flashOf(nightmare: Nightmare): number {
  return isDazed(nightmare) && (nightmare.lift === 0 || nightmare.mode === 'stunned')
    ? ease(secondsIn(nightmare), 0.12, 0.03) * 0.85
    : 0;
}

/** How far it is got over a stomp. It stirs before it is dangerous again. */
export function recoveryOf(nightmare: Nightmare): number {
  if (nightmare.mode !== 'flattened') return 1;
  return ease(secondsIn(nightmare), STUN.flatSeconds - 0.35, STUN.flatSeconds);
}

/** A pancake under his feet, which springs half way back. */
export function flatnessOf(nightmare: Nightmare): number {
  if (nightmare.lift > 0) return 0;
  return (0.32 + wobble(secondsIn(nightmare)) * 0.3) * (1 - recoveryOf(nightmare));
}

/** Where its feet are in their stride, as an angle. It follows from the ground covered, so they never skate. */
export function stepOf(moment: Moment, nightmare: Nightmare, stride: number): number {
  return ((moment.placeOf(nightmare).x * nightmare.facing) / stride) * FULL_CIRCLE;
}

/** Decorative movement, from -1 to 1, out of step with its neighbours'. */
export function idle({ time, isMotionReduced }: Moment, { id }: Nightmare, speed: number): number {
  return isMotionReduced ? 0 : Math.sin(time * speed + id);
}
