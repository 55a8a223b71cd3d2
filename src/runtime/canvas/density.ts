import { clamp } from '../../sim/math.ts';

/** Each step down leaves about two thirds of the pixels. */
const STEP = 0.8;
/** Any coarser, and outlines and faces blur. */
const LEAST_DENSITY = 0.75;

/** From this density, what moves by whole pixels still looks smooth. A large iPad's canvas is a little under 2. */
export const FINE_DENSITY = 1.8;

/** About a large iPad's screen. Every bitmap grows with the canvas, and old tablets refuse them past 256 MB. */
const MOST_PIXELS = 5_000_000;

/**
 * Canvas pixels to a CSS pixel, for a canvas of `area` CSS pixels: the display's own, unless that makes too many.
 * Strain lowers it, to half at the least.
 */
export function densityFor(pixelRatio: number, stepsDown: number, area: number): number {
  const best = Math.min(pixelRatio, Math.sqrt(MOST_PIXELS / area));
  return Math.max(best * STEP ** stepsDown, clamp(best / 2, LEAST_DENSITY, best));
}
