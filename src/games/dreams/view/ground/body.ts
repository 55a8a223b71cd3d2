import { PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { clamp } from '../../../../sim/math.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Ground } from './grounds.ts';
import { outlineOf } from './outline.ts';
import { spansOf, type Patch } from './patch.ts';
import { piecesOf } from './pieces.ts';
import { fill, repeated, stroke, type Context } from './shapes.ts';
import { distanceTo, wash } from './wash.ts';

/** Ground is darkest this many tiles from the air. */
const DEEPEST = 4;

export function paintBody(painter: Painter, patch: Patch, ground: Ground, texture?: string): void {
  const { context } = painter;
  const outline = outlineOf(patch, ground.belly);
  if (ground.paintPiece) {
    // The chinks between pieces are dark, but stop short of the sides so that the stack keeps its bulges.
    fill(context, chinksOf(patch), PLUM);
    for (const piece of piecesOf(patch)) ground.paintPiece(context, piece);
  }
  context.save();
  context.clip(outline);
  if (texture) painter.wallpaper(texture, 0, 0, 'both');
  if (ground.edging) paintEdging(context, patch, outline, ground.edging);
  context.globalCompositeOperation = 'source-atop';
  shadeDepths(context, patch, ground);
  context.restore();
  if (ground.edging) stroke(context, outline);
}

function chinksOf(patch: Patch): Path2D {
  const chinks = new Path2D();
  for (const { row, from, to } of spansOf(patch, (x, y) => patch.isSolid(x, y) && patch.isSolid(x, y + 1)))
    chinks.rect(from * TILE + 12, row * TILE + 12, (to - from) * TILE - 24, TILE + 12);
  return chinks;
}

function paintEdging(
  context: Context,
  patch: Patch,
  outline: Path2D,
  edging: NonNullable<Ground['edging']>,
): void {
  stroke(context, outline, '#33224a38', 28);
  stroke(context, outline, edging.base, 20);
  if (!edging.isStitched) {
    stroke(context, outline, edging.light, 9);
    stroke(context, outline, edging.base, 4.5);
    return;
  }
  // Stitched tile by tile: a dashed line would start afresh in every chunk.
  for (const { row, from, to } of spansOf(patch, patch.isSolid)) {
    const sides = repeated(
      row * TILE,
      (row + 1) * TILE - (patch.isSolid(from, row + 1) ? 0 : 10),
      10,
      (y) => `M${from * TILE + 6} ${y}v4`,
    );
    const ends = repeated(
      row * TILE,
      (row + 1) * TILE - (patch.isSolid(to - 1, row + 1) ? 0 : 10),
      10,
      (y) => `M${to * TILE - 6} ${y}v4`,
    );
    sides.addPath(ends);
    stroke(context, sides, edging.light, 1.5);
  }
  for (const { row, from, to } of spansOf(patch, (x, y) => patch.isSolid(x, y) && !patch.isSolid(x, y + 1))) {
    const hem = repeated(from * TILE + 15, to * TILE - 15, 10, (x) => `M${x - 2} ${(row + 1) * TILE - 6}h4`);
    stroke(context, hem, edging.light, 1.5);
  }
}

/** Thick ground fades, to keep the eye on its edges, and so does a ceiling that is only scenery. */
function shadeDepths(context: Context, patch: Patch, { depths, shadedRows = 0 }: Ground): void {
  const isOpen = (column: number, row: number) => !patch.isSolid(column, row);
  wash(context, patch, depths, (column, row) => {
    const depth = (distanceTo(isOpen, column, row, DEEPEST) - 1) / (DEEPEST - 1);
    return 0.72 * clamp(Math.max(depth, shadedRows && Math.min((shadedRows - row) / 6, 0.9)), 0, 1);
  });
}
