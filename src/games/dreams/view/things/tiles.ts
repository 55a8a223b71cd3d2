import type { Box } from '../../../../sim/box.ts';
import { tileAt, type Room, type Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';

/** Like tiles in a line, which are drawn as one thing. */
export interface Stretch extends Box {
  tile: Tile;
}

/** Tiles just outside the area count too, since what is drawn for them can reach into it. */
export function eachTileIn(
  room: Room,
  area: Box,
  visit: (tile: Tile, column: number, row: number) => void,
): void {
  const lastRow = Math.min(Math.ceil(area.bottom / TILE), room.rows - 1);
  const lastColumn = Math.min(Math.ceil(area.right / TILE), room.columns - 1);
  for (let row = Math.max(Math.floor(area.top / TILE) - 2, 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.floor(area.left / TILE) - 2, 0); column <= lastColumn; column++) {
      visit(tileAt(room, column, row), column, row);
    }
  }
}

/** The whole of each stretch that is partly in the area, so that its look does not depend on the camera. */
export function stretchesIn(
  room: Room,
  area: Box,
  directions: Partial<Record<Tile, 'across' | 'down'>>,
): Stretch[] {
  const stretches: Stretch[] = [];
  const seen = new Set<number>();
  eachTileIn(room, area, (tile, column, row) => {
    if (!directions[tile] || seen.has(row * room.columns + column)) return;
    const [across, down] = directions[tile] === 'across' ? [1, 0] : [0, 1];
    const isAlike = (step: number) => tileAt(room, column + step * across, row + step * down) === tile;
    let [first, last] = [0, 0];
    while (isAlike(first - 1)) first--;
    while (isAlike(last + 1)) {
      last++;
      seen.add((row + last * down) * room.columns + column + last * across);
    }
    stretches.push({
      tile,
      left: (column + first * across) * TILE,
      right: (column + last * across + 1) * TILE,
      top: (row + first * down) * TILE,
      bottom: (row + last * down + 1) * TILE,
    });
  });
  return stretches;
}
