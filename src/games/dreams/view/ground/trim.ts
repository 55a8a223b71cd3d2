import { TILE } from '../../rules/tuning.ts';
import { hashAt } from '../hash.ts';
import type { Ground, Trim } from './grounds.ts';
import { spansOf, type Patch, type Span } from './patch.ts';
import { fill, paintShape, repeated, stroke, type Context } from './shapes.ts';

const THICKNESS = 17;
const OVERHANG = 5;
const SPRINKLES = ['#ff7fae', '#6fcfe0', '#ffc24a'];

/** One tile's worth of each hem, drawn from right to left. */
const HEMS: Record<Trim['hem'], (luck: number) => string> = {
  scallops: () => 'c-2 11-18 11-20 0'.repeat(2),
  frill: () => 'c-1 6-9 6-10 0'.repeat(4),
  knit: () => 'c0 7-8 7-8 0'.repeat(5),
  moss: (luck) =>
    `c0 ${6 + luck * 12}-13 ${6 + luck * 12}-14 1c-1 7-10 7-11 0c-1 ${17 - luck * 12}-15 ${17 - luck * 12}-15-1`,
  teeth: () => 'h-4l-2 7h-8l-2-7h-4'.repeat(2),
  pennants: () => 'q-12 2-20 12q-8-10-20-12',
  drips(luck) {
    const length = Math.floor(luck * 17);
    const drip = `q-5 0-5 5v${length}a5 5 0 0 1-10 0v${-length}q0-5-5-5`;
    const sag = 'c-5 0-5 5-10 5s-5-5-10-5';
    return length % 2 === 0 ? drip + sag : sag + drip;
  },
};

export function paintTrims(context: Context, patch: Patch, ground: Ground, isTurned: boolean): void {
  const { isSolid } = patch;
  const { trim, underTrim } = ground;
  const spansOpenTo = (side: number) => {
    // The roof, which only a tall view sees, goes untrimmed: he can never stand on it.
    const isOpen = (column: number, row: number) =>
      row >= 0 && isSolid(column, row) && !isSolid(column, row + side);
    // Trimmed on both sides, every little step of a slope would be a clutter.
    const isWide = (column: number, row: number) =>
      [-2, -1, 0].some((first) => [0, 1, 2].every((each) => isOpen(column + first + each, row)));
    return spansOf(patch, underTrim ? isWide : isOpen);
  };

  for (const span of spansOpenTo(-1)) paintTrim(context, patch, span, (isTurned && underTrim) || trim);
  if (!underTrim) return;
  for (const span of spansOpenTo(1)) {
    context.save();
    context.transform(1, 0, 0, -1, 0, (2 * span.row + 1) * TILE);
    paintTrim(context, patch, span, isTurned ? trim : underTrim);
    context.restore();
  }
}

function paintTrim(context: Context, patch: Patch, span: Span, trim: Trim): void {
  const { row, from, to } = span;
  const [left, right, top] = [from * TILE, to * TILE, row * TILE];
  // It rolls over an open end, and is tucked in against a wall.
  const [leftRoll, rightRoll] = [from - 1, to].map((column) =>
    patch.isSolid(column, row) ? 3 : OVERHANG + 3,
  );
  let edge = `M${left} ${top}H${right}c${rightRoll} 0 ${rightRoll} ${THICKNESS} 0 ${THICKNESS}`;
  for (let column = to - 1; column >= from; column--) edge += HEMS[trim.hem](hashAt(column, row, 9));
  const shape = new Path2D(`${edge}c-${leftRoll} 0-${leftRoll}-${THICKNESS} 0-${THICKNESS}z`);
  const shifted = (down: number) => {
    const copy = new Path2D();
    copy.addPath(shape, { f: down });
    return copy;
  };

  context.save();
  context.globalCompositeOperation = 'source-atop';
  fill(context, shifted(6), '#33224a48');
  context.restore();
  paintShape(context, shape, trim.hem === 'pennants' ? trim.accent : trim.shade, () => {
    fill(context, shifted(-4.5), trim.base);
    embroider(context, span, trim);
    stroke(context, new Path2D(`M${left + 5} ${top + 4.5}H${right - 5}`), trim.light, 2.5);
  });
}

function embroider(context: Context, { row, from, to }: Span, { hem, accent, shade, light }: Trim): void {
  const top = row * TILE;
  const along = (step: number, figure: (x: number) => string) =>
    repeated(from * TILE, to * TILE, step, figure);
  switch (hem) {
    case 'scallops':
      stroke(
        context,
        along(10, (x) => `M${x + 3} ${top + 10}h4`),
        accent,
        1.4,
      );
      stroke(
        context,
        along(20, (x) => `M${x + 10} ${top + 16}h.1`),
        light,
        3.5,
      );
      break;
    case 'frill':
      stroke(
        context,
        along(10, (x) => `M${x} ${top + 10}q5 4 10 0`),
        accent,
        2,
      );
      break;
    case 'knit':
      stroke(
        context,
        along(8, (x) => `M${x + 2} ${top + 8}l4 3.5-4 3.5`),
        shade,
        2.2,
      );
      stroke(
        context,
        along(40, (x) => `M${x + 10} ${top + 8}l4 3.5-4 3.5m8-7 4 3.5-4 3.5`),
        accent,
        3,
      );
      break;
    case 'moss':
      stroke(
        context,
        along(20, (x) => `M${x + 2 + hashAt(x, row) * 8} ${top + 10}q3 4 6 0`),
        shade,
        1.6,
      );
      stroke(
        context,
        along(40, (x) => `M${x + 6 + hashAt(x, row, 1) * 28} ${top + 12}h.1`),
        accent,
        5,
      );
      break;
    case 'teeth':
      stroke(
        context,
        along(20, (x) => `M${x + 10} ${top + 12}h.1`),
        accent,
        4.5,
      );
      break;
    case 'pennants':
      stroke(
        context,
        along(40, (x) => `M${x} ${top + 12}q12 2 20 11q8-9 20-11`),
        shade,
        3,
      );
      fill(
        context,
        along(40, (x) => `M${x + 20} ${top + 9}l3 4-3 4-3-4z`),
        accent,
      );
      break;
    case 'drips':
      for (const [index, colour] of SPRINKLES.entries()) {
        const luck = (x: number, salt: number) => hashAt(x, row + index * 999, salt);
        const sprinkle = (x: number) =>
          `M${x + 3 + index * 12 + luck(x, 1) * 6} ${top + 9 + luck(x, 2) * 3}l3.5 ${luck(x, 3) * 6 - 3}`;
        stroke(context, along(40, sprinkle), colour, 2.4);
      }
  }
}
