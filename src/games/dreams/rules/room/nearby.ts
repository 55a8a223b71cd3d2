import { boxAround, contains, type Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { TILE } from '../tuning.ts';
import type { Marker, Room } from './room.ts';

const CELL = 8 * TILE;
/** Four cell numbers are packed into one key. No room is half this many cells long. */
const BASE = 4096;

/**
 * Widens an area to whole cells, and remembers what `find` found there, so that a tick or a frame costs the
 * same however long the room. It suits what never moves, and finds a little more than was asked for.
 */
export function nearby<Found>(find: (room: Room, area: Box) => Found): (room: Room, area: Box) => Found {
  const searchesIn = cached<Room, Map<number, Found>>(() => new Map());
  return (room, area) => {
    const left = Math.floor(area.left / CELL);
    const top = Math.floor(area.top / CELL);
    const right = Math.floor(area.right / CELL) + 1;
    const bottom = Math.floor(area.bottom / CELL) + 1;
    const key = ((left * BASE + top) * BASE + right) * BASE + bottom;
    const searches = searchesIn(room);
    const found =
      searches.get(key) ??
      find(room, { left: left * CELL, top: top * CELL, right: right * CELL, bottom: bottom * CELL });
    searches.set(key, found);
    return found;
  };
}

/** In the room's order. */
export const markersNear = nearby((room, area) => room.markers.filter((marker) => contains(area, marker)));

/** Every marker within eight tiles of a point, and some further off. */
export function markersAround(room: Room, point: Point): readonly Marker[] {
  return markersNear(room, boxAround(point, 2 * CELL));
}
