import { clamp } from '../../sim/math.ts';

/** Each step down leaves about two thirds of the pixels. */
const STEP = 0.8;
/** Any coarser, and outlines and faces blur. */
const LEAST_DENSITY = 0.75;

/** Canvas pixels to a CSS pixel: the display's own, until strain lowers it, to half of that at the least. */
export function densityFor(pixelRatio: number, stepsDown: number): number {
  const floor = clamp(pixelRatio / 2, LEAST_DENSITY, pixelRatio);
  return Math.max(pixelRatio * STEP ** stepsDown, floor);
}
