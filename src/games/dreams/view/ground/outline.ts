import type { Point } from '../../../../sim/game.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Patch } from './patch.ts';

const SHOULDER = 8;
const INNER_CORNER = 5;
const EAST: Point = { x: 1, y: 0 };

/** Traces every solid shape in a patch clockwise, with rounded corners. */
export function outlineOf(patch: Patch, belly: number): Path2D {
  const isInside = (column: number, row: number) =>
    column >= patch.left &&
    column < patch.right &&
    row >= patch.top &&
    row < patch.bottom &&
    patch.isSolid(column, row);
  /** Whether an edge leaves a grid point this way, with solid on its right hand and none on its left. */
  const hasEdge = (x: number, y: number, way: Point) =>
    isInside(x + (way.x - way.y - 1) / 2, y + (way.y + way.x - 1) / 2) &&
    !isInside(x + (way.x + way.y - 1) / 2, y + (way.y - way.x - 1) / 2);

  const outline = new Path2D();
  const traced = new Set<number>();
  const keyOf = (x: number, y: number) => y * (patch.right - patch.left) + x;

  /** Starts halfway along the top of a tile, where there is sure to be no corner. */
  function trace(x: number, y: number): void {
    const start = keyOf(x, y);
    let way = EAST;
    outline.moveTo((x + 0.5) * TILE, y * TILE);
    do {
      if (way.x === 1) traced.add(keyOf(x, y));
      x += way.x;
      y += way.y;
      const right = { x: -way.y, y: way.x };
      const isOuter = hasEdge(x, y, right);
      if (!isOuter && hasEdge(x, y, way)) continue;
      // No more than half a tile, so that two corners never meet.
      const outer = way.y === 1 || way.x === -1 ? Math.min(belly, TILE / 2) : SHOULDER;
      way = isOuter ? right : { x: way.y, y: -way.x };
      outline.arcTo(
        x * TILE,
        y * TILE,
        (x + way.x) * TILE,
        (y + way.y) * TILE,
        isOuter ? outer : INNER_CORNER,
      );
    } while (keyOf(x, y) !== start || way.x !== 1);
    outline.closePath();
  }

  for (let y = patch.top; y < patch.bottom; y++)
    for (let x = patch.left; x < patch.right; x++)
      if (hasEdge(x, y, EAST) && !traced.has(keyOf(x, y))) trace(x, y);
  return outline;
}
