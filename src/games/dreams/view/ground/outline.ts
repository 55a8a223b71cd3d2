import type { Point } from '../../../../sim/game.ts';
import { TILE } from '../../rules/tuning.ts';
import type { Patch } from './patch.ts';

const SHOULDER = 8;
const INNER_CORNER = 5;

/** Traces every solid shape in a patch clockwise, with rounded corners. */
export function outlineOf(patch: Patch, belly: number): Path2D {
  const isInside = (column: number, row: number) =>
    column >= patch.left &&
    column < patch.right &&
    row >= patch.top &&
    row < patch.bottom &&
    patch.isSolid(column, row);
  /** Whether an edge leaves a grid point this way, with solid on its right hand and none on its left. */
  const hasEdge = ({ x, y }: Point, way: Point) =>
    isInside(x + (way.x - way.y - 1) / 2, y + (way.y + way.x - 1) / 2) &&
    !isInside(x + (way.x + way.y - 1) / 2, y + (way.y - way.x - 1) / 2);

  const outline = new Path2D();
  const traced = new Set<string>();

  /** Starts halfway along the top of a tile, where there is sure to be no corner. */
  function trace(start: Point): void {
    let [point, way] = [start, { x: 1, y: 0 }];
    outline.moveTo((start.x + 0.5) * TILE, start.y * TILE);
    do {
      if (way.x === 1) traced.add(`${point.x},${point.y}`);
      const corner = { x: point.x + way.x, y: point.y + way.y };
      const [right, left] = [
        { x: -way.y, y: way.x },
        { x: way.y, y: -way.x },
      ];
      const next = [right, way].find((each) => hasEdge(corner, each)) ?? left;
      // No more than half a tile, so that two corners never meet.
      const outer = way.y === 1 || way.x === -1 ? Math.min(belly, TILE / 2) : SHOULDER;
      const [x, y] = [corner.x * TILE, corner.y * TILE];
      if (next !== way)
        outline.arcTo(x, y, x + next.x * TILE, y + next.y * TILE, next === right ? outer : INNER_CORNER);
      [point, way] = [corner, next];
    } while (point.x !== start.x || point.y !== start.y || way.x !== 1);
    outline.closePath();
  }

  for (let y = patch.top; y < patch.bottom; y++)
    for (let x = patch.left; x < patch.right; x++)
      if (hasEdge({ x, y }, { x: 1, y: 0 }) && !traced.has(`${x},${y}`)) trace({ x, y });
  return outline;
}
