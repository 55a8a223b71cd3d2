import type { Box } from '../../../../sim/box.ts';
import { clamp } from '../../../../sim/math.ts';
import { tileAt, type Room, type Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';

/** The tiles around one chunk. Its sides are in tiles, and its right and bottom are just outside it. */
export interface Patch extends Box {
  /** These answer for the whole room and beyond it. */
  at: (column: number, row: number) => Tile;
  isSolid: (column: number, row: number) => boolean;
  /** Holds nothing at all, so a decoration will be in nothing's way. */
  isBare: (column: number, row: number) => boolean;
}

/** Neighbours in a row, from one column up to another. */
export interface Span {
  row: number;
  from: number;
  to: number;
}

/** Shapes are cut off where a patch ends, so the margin, in tiles, keeps those false ends out of the area. */
export function patchUnder(room: Room, area: Box, margin: number): Patch {
  // Edges run on outwards. So do side walls upwards, but a roof ends after a row and leaves a tall view its sky.
  const isSky = (column: number, row: number) => row < -1 && column > 0 && column < room.columns - 1;
  const tile = (column: number, row: number) =>
    isSky(column, row)
      ? 'air'
      : tileAt(room, clamp(column, 0, room.columns - 1), clamp(row, 0, room.rows - 1));
  return {
    left: Math.floor(area.left / TILE) - margin,
    top: Math.floor(area.top / TILE) - margin,
    right: Math.ceil(area.right / TILE) + margin,
    bottom: Math.ceil(area.bottom / TILE) + margin,
    at: tile,
    isSolid: (column, row) => tile(column, row) === 'solid',
    isBare: (column, row) => tile(column, row) === 'air',
  };
}

export function spansOf(patch: Patch, isIncluded: (column: number, row: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let row = patch.top; row < patch.bottom; row++) {
    for (let column = patch.left; column < patch.right; column++) {
      if (!isIncluded(column, row)) continue;
      const last = spans.at(-1);
      if (last?.row === row && last.to === column) last.to++;
      else spans.push({ row, from: column, to: column + 1 });
    }
  }
  return spans;
}
