export type FieldShape = 'wide' | 'tall';

/** The part of a scene that every screen shows, in the game's own units. The origin is its top left corner. */
export interface FieldSize {
  width: number;
  height: number;
  /** Scenery beyond each edge, which fills screens that are not quite the field's shape. */
  margin: { side: number; top: number; bottom: number };
  /** How much of the top holds nothing to play with, and may be cut off to fill a very wide screen. */
  sky?: number;
}

export const FIELD_SIZES: Record<FieldShape, FieldSize> = {
  wide: { width: 960, height: 540, margin: { side: 120, top: 140, bottom: 40 } },
  tall: { width: 480, height: 800, margin: { side: 80, top: 200, bottom: 100 } },
};

export function shapeFor(size: { width: number; height: number }): FieldShape {
  return size.height > size.width ? 'tall' : 'wide';
}
