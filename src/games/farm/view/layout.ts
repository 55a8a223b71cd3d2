import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';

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
    place(240, 630, 164, 606),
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
