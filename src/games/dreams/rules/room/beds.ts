import { distance } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { BED, TILE } from '../tuning.ts';
import type { Marker, Room } from './room.ts';

/** The markers that a room's beds start from. A bed is known by its place in this list. */
export const bedsIn = cached((room: Room) => room.markers.filter(({ kind }) => kind === 'bed'));

/** The middle of a bed's top. It follows from the time alone, which may fall between ticks. */
export function bedAt(from: Marker, ticks: number): Point {
  const to = from.to ?? from;
  const trips = (ticks * TICK_SECONDS * BED.speed) / distance(from, to);
  const along = 1 - Math.abs((trips % 2) - 1);
  // It slows at each end, which is the time to step on.
  const eased = ease(along, 0, 1);
  return { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) - TILE / 2 };
}
