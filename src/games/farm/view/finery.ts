import type { Life } from '../../../runtime/canvas/life.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { GARDEN } from '../art/garden/index.ts';
import { FARMERS } from '../art/index.ts';
import type { FarmerArt } from '../art/types.ts';

/** What the waves show of a player's home. */
export interface Finery {
  /** By seat, in what they wear. */
  farmers: readonly [FarmerArt, FarmerArt];
  /** The garden's picture, with her paint on its cottage. */
  gardens: Record<FieldShape, string>;
  /** Draws her favourite decorations in a light's tint. */
  drawFavourites: (painter: Painter, life: Life, shape: FieldShape, tint: string, alpha: number) => void;
}

export const PLAIN: Finery = {
  farmers: FARMERS,
  gardens: { wide: GARDEN.wide.picture, tall: GARDEN.tall.picture },
  drawFavourites() {},
};
