import type { Creature } from '../../../runtime/canvas/life.ts';
import type { Size } from '../../../runtime/canvas/painter.ts';
import type { FieldShape } from '../../../sim/field.ts';
import type { Point } from '../../../sim/game.ts';

/** A creature that keeps to one place, with its middle at a point of the backdrop. */
type Resident = Creature & Point & { scale: number };

/** Who lives in a backdrop. They are pictures of their own, so that they can move when they are tapped. */
export type Residents = Record<FieldShape, Size & { creatures: readonly Resident[] }>;

export const BACKDROP_SIZES = { wide: { width: 1200, height: 720 }, tall: { width: 640, height: 1100 } };

export function at(creature: Creature, x: number, y: number, scale: number): Resident {
  return { ...creature, height: creature.height * scale, x, y, scale };
}
