import { createBitmap, release } from '../../../../runtime/canvas/bitmap.ts';
import { context2d } from '../../../../runtime/canvas/pictures.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Patch } from './patch.ts';
import type { Context } from './shapes.ts';

/** Tints each tile by its own strength, from 0 to 1. One pixel a tile, stretched, makes a soft gradient. */
export function wash(
  context: Context,
  { left, top, right, bottom }: Patch,
  colour: string,
  strengthAt: (column: number, row: number) => number,
): void {
  const map = createBitmap(right - left, bottom - top);
  const pixels = context2d(map);
  pixels.fillStyle = colour;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      pixels.globalAlpha = strengthAt(column, row);
      pixels.fillRect(column - left, row - top, 1, 1);
    }
  }
  context.drawImage(map, left * TILE, top * TILE, map.width * TILE, map.height * TILE);
  release(map);
}

/** How many tiles away the nearest that matches is, up to `furthest`. */
export function distanceTo(
  matches: (column: number, row: number) => boolean,
  column: number,
  row: number,
  furthest: number,
): number {
  let squared = furthest ** 2;
  for (let down = 1 - furthest; down < furthest; down++)
    for (let across = 1 - furthest; across < furthest; across++)
      if (matches(column + across, row + down)) squared = Math.min(squared, across * across + down * down);
  return Math.sqrt(squared);
}
