import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { TILE } from '../tuning.ts';
import type { Marker, Room } from './room.ts';

const CELL = 8 * TILE;
/** A cell's key is `row * ROW + column`. No room is half this many cells wide. */
const ROW = 16_384;

const cellsOf = cached<Room, Map<number, Marker[]>>(() => new Map());

/**
 * Every marker within eight tiles of a point, and some further off, in the room's order.
 * Each neighbourhood is searched once, so a tick costs the same however long the room.
 */
export function markersAround(room: Room, { x, y }: Point): readonly Marker[] {
  const cells = cellsOf(room);
  const column = Math.floor(x / CELL);
  const row = Math.floor(y / CELL);
  let markers = cells.get(row * ROW + column);
  if (!markers) cells.set(row * ROW + column, (markers = search(room, column, row)));
  return markers;
}

function search({ markers }: Room, column: number, row: number): Marker[] {
  return markers.filter(
    ({ x, y }) => Math.abs(Math.floor(x / CELL) - column) <= 1 && Math.abs(Math.floor(y / CELL) - row) <= 1,
  );
}
