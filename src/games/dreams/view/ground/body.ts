import { PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { context2d } from '../../../../runtime/canvas/pictures.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Look } from './looks.ts';
import { outlineOf } from './outline.ts';
import { spansOf, type Patch } from './patch.ts';
import { piecesOf } from './pieces.ts';
import { fill, repeated, stroke, type Context } from './shapes.ts';

/** Ground is darkest this many tiles from the air. */
const DEEPEST = 4;

export function paintBody(painter: Painter, patch: Patch, look: Look, texture?: string): void {
  const { context } = painter;
  const outline = outlineOf(patch, look.belly);
  if (look.paintPiece) {
    for (const piece of piecesOf(patch)) look.paintPiece(context, piece);
  }
  context.save();
  context.clip(outline);
  if (texture) painter.wallpaper(texture, 0, 0, 'both');
  if (look.edging) paintEdging(context, patch, outline, look.edging);
  // The chinks between pieces are dark, but stop short of the sides so that the stack keeps its bulges.
  context.globalCompositeOperation = 'destination-over';
  if (look.paintPiece) fill(context, chinksOf(patch), PLUM);
  context.globalCompositeOperation = 'source-atop';
  shadeDepths(context, patch, look.depths);
  context.restore();
  if (look.edging) stroke(context, outline);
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
  edging: NonNullable<Look['edging']>,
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

/** Thick ground fades, to keep the eye on its edges. One pixel a tile, stretched, makes a soft gradient. */
function shadeDepths(context: Context, patch: Patch, colour: string): void {
  const map = document.createElement('canvas');
  map.width = patch.right - patch.left;
  map.height = patch.bottom - patch.top;
  const pixels = context2d(map);
  pixels.fillStyle = colour;
  for (const { row, from, to } of spansOf(patch, patch.isSolid)) {
    for (let column = from; column < to; column++) {
      pixels.globalAlpha = (0.72 * (depthAt(patch, column, row) - 1)) / (DEEPEST - 1);
      pixels.fillRect(column - patch.left, row - patch.top, 1, 1);
    }
  }
  context.drawImage(map, patch.left * TILE, patch.top * TILE, map.width * TILE, map.height * TILE);
}

function depthAt(patch: Patch, column: number, row: number): number {
  let depth = DEEPEST;
  for (let down = 1 - DEEPEST; down < DEEPEST; down++)
    for (let across = 1 - DEEPEST; across < DEEPEST; across++)
      if (!patch.isSolid(column + across, row + down)) depth = Math.min(depth, Math.hypot(across, down));
  return depth;
}
