import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import type { Farmer } from '../rules/state.ts';
import { PLOTS } from '../rules/tuning.ts';
import { placeOf } from './layout.ts';

/** How far above its bed the middle of a plant is. */
const PLANT_MIDDLE = 60;

/**
 * Whose a finger is that has missed both marks on a plot. If only one of the two plays gently, it is hers: she taps
 * the flower itself, and the other can aim. Otherwise each has the half of the plot that her mark is on.
 */
export function seatAt(farmers: readonly Farmer[], shape: FieldShape, { x, y }: Point): number {
  const gentle = [...farmers.keys()].filter((seat) => farmers[seat]?.mode === 'gentle');
  if (gentle.length === 1) return gentle[0] ?? 0;
  const distanceTo = (bed: Point) => Math.hypot(bed.x - x, bed.y - PLANT_MIDDLE - y);
  const nearest = times(PLOTS, (plot) => placeOf(shape, plot).plot).reduce((a, b) =>
    distanceTo(b) < distanceTo(a) ? b : a,
  );
  return x < nearest.x ? 0 : 1;
}
