import type { Point } from '../../../../../sim/game.ts';

/** A flower at home, where it is always in bloom. Its parts are those of a `FlowerArt`, in the same sizes. */
export interface BloomArt {
  stem: string;
  neck: Point;
  head: string;
  face: Point & { size: number };
  petal: string;
  isRare?: boolean;
}
