import { TILE } from '../../rules/tuning.ts';
import { pickBy, hashAt } from '../hash.ts';
import { spansOf, type Patch } from './patch.ts';
import { fill, paintShape, repeated, rounded, stroke, type Context } from './shapes.ts';

/** One pillow or book of a stack. It is a tile high. */
export interface Piece {
  x: number;
  y: number;
  width: number;
  /** Whether there is air under its left end, and its right. */
  overhangs: [boolean, boolean];
  /** Its own fixed throw of the dice, a different one for each salt. */
  luck: (salt: number) => number;
}

export type PaintPiece = (context: Context, piece: Piece) => void;

/** Each row has one joint in every stretch of this many tiles. */
const COURSE = 4;

export function piecesOf(patch: Patch): Piece[] {
  const { isSolid } = patch;
  function startsAt(column: number, row: number): boolean {
    if (!isSolid(column - 1, row) || !isSolid(column, row)) return true;
    const staggered = column + 2 * row;
    const course = Math.floor(staggered / COURSE);
    const isJoint = staggered === course * COURSE + Math.floor(hashAt(course, row) * 2);
    // A joint next to an end would leave a stub.
    return isJoint && isSolid(column - 2, row) && isSolid(column + 1, row);
  }

  const pieces: Piece[] = [];
  for (const { row, from, to } of spansOf(patch, isSolid)) {
    let start = from;
    while (!startsAt(start, row)) start--;
    while (start < to) {
      const first = start;
      do start++;
      while (!startsAt(start, row));
      pieces.push({
        x: first * TILE,
        y: row * TILE,
        width: (start - first) * TILE,
        overhangs: [!isSolid(first, row + 1), !isSolid(start - 1, row + 1)],
        luck: (salt) => hashAt(first, row, salt),
      });
    }
  }
  return pieces;
}

const TICKINGS = [
  ['#8fcdf0', '#d8f0ff'],
  ['#94dcc8', '#dcf8ec'],
  ['#ab9af0', '#dcd2ff'],
  ['#ffd98e', '#fff2cc'],
  ['#7fa0e8', '#b9ccfa'],
] as const;

export const paintPillow: PaintPiece = (context, { x, y, width, overhangs, luck }) => {
  const [base, light] = pickBy(TICKINGS, luck(5));
  const [left, right] = [overhangs[0] ? 26 : 14, overhangs[1] ? 26 : 14];
  const shape = rounded(x - 1, y, width + 2, TILE, [14, 14, right, left]);
  paintShape(context, shape, base, () => {
    const pattern = luck(6);
    if (pattern < 0.55) {
      const bow = (at: number) => (14 * (at - x - width / 2)) / width;
      stroke(
        context,
        repeated(x + 6, x + width, 16, (at) => `M${at} ${y}q${bow(at)} 20 0 40`),
        light,
        6.5,
      );
    } else if (pattern < 0.78) {
      stroke(
        context,
        repeated(x, x + width, 20, (at) => `M${at} ${y + 12}h.1m10 13h.1`),
        light,
        7,
      );
    } else {
      const tufts = repeated(x + 20, x + width, 40, (at) => `M${at - 27} ${y + 13}l14 12m0-12-14 12`);
      stroke(context, new Path2D(`M${x} ${y + 8}h${width}m0 23h${-width}`), light, 2.5);
      stroke(context, tufts, '#33224a40', 1.5);
      stroke(
        context,
        repeated(x + 20, x + width, 40, (at) => `M${at - 20} ${y + 19}h.1`),
        light,
        7,
      );
    }
    const underside = rounded(x - 4, y, width + 8, TILE + 4, 0);
    underside.addPath(rounded(x - 1, y - 10, width - 3, TILE + 1, [0, 0, right + 4, left]));
    context.fillStyle = '#4a2c9048';
    context.fill(underside, 'evenodd');
    stroke(context, new Path2D(`M${x + 6} ${y + 14}q1-8 10-8h${width * 0.3}`), '#ffffffa0', 3);
  });
};

const COVERS = ['#c9566c', '#4a7fc4', '#3f9c88', '#8662bc', '#d08a4e', '#3c5c9c'] as const;
const GILT = '#ffe2a0';

export const paintBook: PaintPiece = (context, { x, y, width, luck }) => {
  const showsPages = luck(6) < 0.32;
  const shape = rounded(x, y, width, TILE, showsPages ? [13, 3, 3, 13] : 6);
  paintShape(context, shape, pickBy(COVERS, luck(5)), () => {
    const middle = x + width / 2;
    if (showsPages) {
      const pages = rounded(x + 9, y + 8, width, 24, 8);
      const leaves = `M${x + 22} ${y + 15}h${width}m-34 5h${-width * 0.5}m-8 5h${width}`;
      fill(context, pages, '#e8dcc4');
      stroke(context, new Path2D(leaves), '#bfa994', 1.5);
      stroke(context, pages, '#33224a90', 2);
      fill(context, new Path2D(`M${x + width - 26} ${y + 20}h9v18l-4.5-4-4.5 4z`), '#e8607c');
    } else {
      fill(context, rounded(x, y + 5, width, 5, 0), '#ffffff38');
      stroke(context, new Path2D(`M${x + 11} ${y}v40m6 0v-40m${width - 34} 0v40m6 0v-40`), GILT, 2);
      if (width > 2 * TILE && luck(7) < 0.6) {
        fill(context, rounded(middle - 31, y + 11, 62, 18, 6), '#33224a58');
        stroke(
          context,
          new Path2D(`M${middle - 22} ${y + 21}q3-7 6 0t6 0 6 0m7 0q3-7 6 0t6 0 6-1`),
          GILT,
          1.8,
        );
      } else if (width > TILE) {
        const emblem =
          luck(8) < 0.5 ? 'q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10' : 'a10 10 0 1 0 10 13 9 9 0 0 1-10-13';
        fill(context, new Path2D(`M${middle} ${y + 10}${emblem}`), GILT);
      }
    }
    fill(context, rounded(x, y + 31, width, 9, 0), '#33224a40');
  });
};
