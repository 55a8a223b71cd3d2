import type { Point } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import { canStandAt } from '../player/bubble.ts';
import { cellOf, tileAt, type Room, type Tile } from '../room/room.ts';
import type { Level } from '../state.ts';
import { TILE } from '../tuning.ts';

// Where one comes down in a room that has just turned.

const OPEN = new Set<Tile>(['air', 'fog', 'windLeft', 'windRight', 'updraft', 'tickBlock', 'tockBlock']);
const SIDES = [
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
] as const;
/** More than a screenful. */
const MOST_TILES = 500;

/** Whether a drop from here could end in thorns, or not at all. */
export function isOverDanger(room: Room, { x, y }: Point): boolean {
  const column = Math.floor(x / TILE);
  let row = Math.floor((y - 1) / TILE);
  while (row < room.rows && OPEN.has(tileAt(room, column, row))) row++;
  return row >= room.rows || tileAt(room, column, row) === 'thorns';
}

/** The nearest firm ground that no wall cuts him off from. */
export function havenNear(level: Level, { x, y }: Point): Point | undefined {
  const { room } = level;
  const { columns, rows } = room;
  const start =
    clamp(Math.floor((y - 1) / TILE), 0, rows - 1) * columns + clamp(Math.floor(x / TILE), 0, columns - 1);
  const tiles = new Set([start]);
  // A set's loop also visits what is added on the way, nearest first.
  for (const index of tiles) {
    const [column, row] = cellOf(room, index);
    const feet = { x: (column + 0.5) * TILE, y: (row + 1) * TILE };
    if (canStandAt(level, feet)) return feet;
    if (tiles.size > MOST_TILES) continue;
    for (const [across, down] of SIDES) {
      const tile = tileAt(room, column + across, row + down);
      if (row + down < rows && (OPEN.has(tile) || tile === 'thorns'))
        tiles.add(index + down * columns + across);
    }
  }
  return undefined;
}
