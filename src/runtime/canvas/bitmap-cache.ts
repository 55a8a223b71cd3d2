import { release } from './bitmap.ts';
import type { Cutout } from './cutout.ts';

/** Bitmaps by what they show and a number, such as a size. */
export interface BitmapCache {
  get: (name: string | object, size: number, make: () => Cutout) => Cutout;
  /** Now and then this releases whatever has not been drawn for a long while. */
  endFrame: () => void;
  clear: () => void;
}

/** Twenty seconds on most displays, so nothing that a scene keeps coming back to is rasterised often. */
const FRAMES_KEPT = 1200;
const FRAMES_BETWEEN_SWEEPS = 120;

export function createBitmapCache(): BitmapCache {
  const byName = new Map<string | object, Map<number, { cutout: Cutout; drawnIn: number }>>();
  let frame = 0;

  function releaseBefore(oldest: number): void {
    for (const [name, sizes] of byName) {
      for (const [size, { cutout, drawnIn }] of sizes) {
        if (drawnIn >= oldest) continue;
        release(cutout.bitmap);
        sizes.delete(size);
      }
      if (sizes.size === 0) byName.delete(name);
    }
  }

  return {
    get(name, size, make) {
      let sizes = byName.get(name);
      if (!sizes) byName.set(name, (sizes = new Map()));
      let kept = sizes.get(size);
      if (!kept) sizes.set(size, (kept = { cutout: make(), drawnIn: frame }));
      kept.drawnIn = frame;
      return kept.cutout;
    },
    endFrame() {
      if (++frame % FRAMES_BETWEEN_SWEEPS === 0) releaseBefore(frame - FRAMES_KEPT);
    },
    clear: () => releaseBefore(Infinity),
  };
}
