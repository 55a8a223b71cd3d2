import { PLUM } from '../../../../runtime/canvas/ink.ts';
import { TILE } from '../../rules/tuning.ts';
import { hashAt } from '../hash.ts';
import type { Ground } from './grounds.ts';
import type { Patch, Span } from './patch.ts';
import { fill, paintShape, repeated, rounded, stroke, type Context } from './shapes.ts';

const SHELF_THICKNESS = 11;

/** A thin rail over open loops: nothing about it looks as if it would stop a head. */
export function paintShelf(context: Context, patch: Patch, { row, from, to }: Span, { shelf }: Ground): void {
  const [left, right, top] = [from * TILE, to * TILE, row * TILE];
  const under = top + SHELF_THICKNESS;
  const loops = repeated(left, right, 20, (x) => `M${x + 2} ${under - 2}c1 11 15 11 16 0`);
  stroke(context, loops, '#33224a90', 4.5);
  stroke(context, loops, shelf.bracket, 2);
  for (const [column, x, way] of [
    [from - 1, left, 1],
    [to, right, -1],
  ] as const) {
    if (!patch.isSolid(column, row)) continue;
    const bracket = new Path2D(`M${x} ${under + 24}q${4 * way}-22 ${28 * way}-25`);
    stroke(context, bracket, PLUM, 8);
    stroke(context, bracket, shelf.bracket, 3.5);
  }
  paintShape(context, rounded(left - 2, top, right - left + 4, SHELF_THICKNESS, 6), shelf.base, () => {
    fill(
      context,
      repeated(left, right, 20, (x) => `M${x + 8} ${top}h9l-6 12h-9z`),
      shelf.stripe,
    );
    fill(context, rounded(left - 2, under - 4, right - left + 4, 4, 0), '#33224a30');
    stroke(context, new Path2D(`M${left + 5} ${top + 3}H${right - 5}`), '#ffffff90', 1.5);
  });
}

export function paintThorns(context: Context, { row, from, to }: Span, isHanging: boolean): void {
  const [left, foot] = [from * TILE, (row + 1) * TILE];
  let edge = `M${left} ${foot}v-4`;
  let facets = '';
  for (let index = from * 2; index < to * 2; index++) {
    const x = ((index + 0.5) * TILE) / 2;
    const tip = { x: x + 9 * (hashAt(index, row) - 0.5), y: foot - (index % 2 === 0 ? 29 : 25) };
    const dip = index === to * 2 - 1 ? 4 : 10;
    edge += `Q${x - 5} ${foot - 15} ${tip.x} ${tip.y}Q${x + 5} ${foot - 15} ${x + TILE / 4} ${foot - dip}`;
    facets += `M${tip.x} ${tip.y + 7}L${x - 1} ${foot - 4}h-5z`;
  }
  const shape = new Path2D(`${edge}V${foot}`);
  context.save();
  if (isHanging) context.transform(1, 0, 0, -1, 0, 2 * foot - TILE);
  stroke(context, shape, '#ff5fa848', 12);
  stroke(context, shape, PLUM, 5.5);
  fill(context, shape, '#1c0f30');
  fill(context, new Path2D(facets), '#48245c');
  stroke(context, shape, '#ff7ab8', 2.6);
  context.restore();
}
