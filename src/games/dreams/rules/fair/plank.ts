import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { BODY } from '../tuning.ts';
import type { SeeSaw } from './state.ts';
import { SEE_SAW } from './tuning.ts';

/** The middle of a see-saw's plank, moved up or down to the height that the plank has at `x`. */
export function plankAt({ x: middle, y, tilt }: SeeSaw, x: number): Point {
  const along = clamp((x - middle) / (SEE_SAW.length / 2), -1, 1);
  return { x: middle, y: y - SEE_SAW.height + along * tilt * SEE_SAW.swing };
}

export function isOver(seeSaw: SeeSaw, { x }: Point): boolean {
  return Math.abs(x - seeSaw.x) < (SEE_SAW.length + BODY.width) / 2;
}
