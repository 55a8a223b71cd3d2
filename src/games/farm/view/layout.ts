import { FIELD_SIZES, type FieldShape, type FieldSize } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';
import { lerp, lerpPoint } from '../../../sim/math.ts';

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
  /** Where another stands while that place is taken. */
  aside: Point;
}

type Pair = readonly [x: number, y: number];

const pointAt = ([x, y]: Pair): Point => ({ x, y });
const place = (plot: Pair, stand: Pair, aside: Pair): Place => ({
  plot: pointAt(plot),
  stand: pointAt(stand),
  aside: pointAt(aside),
});

/** In field units, left to right. Upright, the row bends into a U so that each plot is as big as a thumb needs. */
const PLACES: Record<FieldShape, readonly Place[]> = {
  wide: [150, 315, 480, 645, 810].map((x) => place([x, 440], [x - 84, 382], [x + 84, 382])),
  tall: [
    place([80, 340], [176, 296], [290, 316]),
    place([86, 484], [182, 436], [296, 452]),
    place([240, 630], [220, 574], [350, 684]),
    place([394, 484], [298, 436], [184, 452]),
    place([400, 340], [304, 296], [190, 316]),
  ],
};

const NOWHERE = place([0, 0], [0, 0], [0, 0]);

export function placeOf(shape: FieldShape, plot: number): Place {
  return PLACES[shape][plot] ?? NOWHERE;
}

/** Where a farmer is. Each value runs smoothly as she walks. */
export interface Footing {
  /** In plots. */
  along: number;
  /** From 0, at a plot's usual place, to 1, at its other. */
  aside: number;
  /** From 0, in the garden, to 1, out of sight to the right. */
  away: number;
}

/** How far past the field a farmer must go to be out of sight. */
const WINGS = 200;

export function feetAt(shape: FieldShape, { along, aside, away }: Footing): Point {
  const [from, to] = [placeOf(shape, Math.floor(along)), placeOf(shape, Math.ceil(along))];
  const { x, y } = lerpPoint(
    lerpPoint(from.stand, from.aside, aside),
    lerpPoint(to.stand, to.aside, aside),
    along % 1,
  );
  return { x: lerp(x, GARDEN_FIELDS[shape].width + WINGS, away), y };
}
