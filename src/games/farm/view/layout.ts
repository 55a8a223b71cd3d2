import { FIELD_SIZES, type FieldShape, type FieldSize } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';

/** The same field, with this much more of the scenery below it always in view. */
function withLawn({ width, height, margin }: FieldSize, lawn: number): FieldSize {
  return { width, height: height + lawn, margin: { ...margin, bottom: margin.bottom - lawn } };
}

/** What the projection frames. The toolbar stands on the lawn, clear of the beds even on a phone. */
export const GARDEN_FIELDS: Record<FieldShape, FieldSize> = {
  wide: { ...withLawn(FIELD_SIZES.wide, 40), sky: 160 },
  tall: withLawn(FIELD_SIZES.tall, 30),
};

interface Place {
  plot: Point;
  /** Where the farmer stands to tend it. */
  stand: Point;
}

const place = (x: number, y: number, standX: number, standY: number): Place => ({
  plot: { x, y },
  stand: { x: standX, y: standY },
});

/** In field units, left to right. Upright, the row bends into a U so that each plot is as big as a thumb needs. */
const PLACES: Record<FieldShape, readonly Place[]> = {
  wide: [150, 315, 480, 645, 810].map((x) => place(x, 440, x - 84, 382)),
  tall: [
    place(80, 340, 176, 296),
    place(86, 484, 182, 436),
    place(240, 630, 220, 574),
    place(394, 484, 298, 436),
    place(400, 340, 304, 296),
  ],
};

const NOWHERE = place(0, 0, 0, 0);

export function placeOf(shape: FieldShape, plot: number): Place {
  return PLACES[shape][plot] ?? NOWHERE;
}

/** Where the farmer's feet are, at a point between plots. */
export function standAt(shape: FieldShape, x: number): Point {
  const from = placeOf(shape, Math.floor(x)).stand;
  const to = placeOf(shape, Math.ceil(x)).stand;
  return { x: lerp(from.x, to.x, x % 1), y: lerp(from.y, to.y, x % 1) };
}
