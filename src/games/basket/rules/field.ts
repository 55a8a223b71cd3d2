export type FieldShape = 'wide' | 'tall';

/** Where a run is played, in field units. The origin is the top left corner of the part that is always seen. */
export interface Field {
  width: number;
  height: number;
  /** The height of the basket's mouth. */
  rimY: number;
  groundY: number;
  /** Scenery beyond each edge, which fills screens that are not quite the field's shape. */
  margin: { side: number; top: number; bottom: number };
  /** A longer drop is a faster one, so that things are in sight about as long in both shapes. */
  fallScale: number;
}

export const FIELDS: Record<FieldShape, Field> = {
  wide: {
    width: 960,
    height: 540,
    rimY: 452,
    groundY: 510,
    margin: { side: 120, top: 140, bottom: 40 },
    fallScale: 1,
  },
  tall: {
    width: 480,
    height: 800,
    rimY: 702,
    groundY: 760,
    margin: { side: 80, top: 200, bottom: 100 },
    fallScale: 1.4,
  },
};

export function shapeFor(size: { width: number; height: number }): FieldShape {
  return size.height > size.width ? 'tall' : 'wide';
}
