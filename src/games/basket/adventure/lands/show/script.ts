import type { Point } from '../../../../../sim/game.ts';
import type { Drop, Script } from '../../rules/script.ts';

export type Side = 1 | -1;

/** A drop that a set piece's character may throw. */
export interface Throw extends Drop {
  /** The hand that it leaves. */
  hand?: Side;
}

export interface ShowScript extends Script {
  drops: readonly Throw[];
}

/** Where a set piece's character is at each moment. */
export type Course = (seconds: number) => Point;

/** Where the right hand lets go, from the character's place. */
export const RELEASE = { x: 112, y: -84 };

/** The hand that is nearer to `x`, and where it lets go. */
export function throwToward(course: Course, seconds: number, x: number): { hand: Side; from: Point } {
  const place = course(seconds);
  const hand = x < place.x ? -1 : 1;
  return { hand, from: { x: place.x + hand * RELEASE.x, y: place.y + RELEASE.y } };
}
