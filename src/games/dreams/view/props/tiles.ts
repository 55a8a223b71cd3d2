import type { Box } from '../../../../sim/box.ts';
import { tileAt, type Tile } from '../../rules/room.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Moment } from '../moment.ts';

/** Like tiles in a line, which are drawn as one thing. */
export interface Run extends Box {
  tile: Tile;
}

/** Tiles just out of view count too, since what is drawn for them can reach into it. */
export function eachTileInView(
  { state, view }: Moment,
  visit: (tile: Tile, column: number, row: number) => void,
): void {
  const { room } = state.level;
  const lastRow = Math.min(Math.ceil(view.bottom / TILE), room.rows - 1);
  const lastColumn = Math.min(Math.ceil(view.right / TILE), room.columns - 1);
  for (let row = Math.max(Math.floor(view.top / TILE) - 2, 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.floor(view.left / TILE) - 2, 0); column <= lastColumn; column++) {
      visit(tileAt(room, column, row), column, row);
    }
  }
}

/** The whole of each run that is partly in view, so that its look does not depend on the camera. */
export function runsInView(moment: Moment, directions: Partial<Record<Tile, 'across' | 'down'>>): Run[] {
  const { room } = moment.state.level;
  const runs: Run[] = [];
  const seen = new Set<number>();
  eachTileInView(moment, (tile, column, row) => {
    if (!directions[tile] || seen.has(row * room.columns + column)) return;
    const [across, down] = directions[tile] === 'across' ? [1, 0] : [0, 1];
    const isAlike = (step: number) => tileAt(room, column + step * across, row + step * down) === tile;
    let [first, last] = [0, 0];
    while (isAlike(first - 1)) first--;
    while (isAlike(last + 1)) {
      last++;
      seen.add((row + last * down) * room.columns + column + last * across);
    }
    runs.push({
      tile,
      left: (column + first * across) * TILE,
      right: (column + last * across + 1) * TILE,
      top: (row + first * down) * TILE,
      bottom: (row + last * down + 1) * TILE,
    });
  });
  return runs;
}

/** A number from 0 to 1 that looks random, and is always the same for a place. */
export function scatter(a: number, b: number): number {
  const wave = Math.sin(a * 12.9898 + b * 78.233) * 43_758.5453;
  return wave - Math.floor(wave);
}
