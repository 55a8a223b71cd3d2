import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { times } from '../../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../../sim/math.ts';
import { THINGS } from '../../art/things/index.ts';
import type { Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { hashAt } from '../hash.ts';
import { spansOf, type Patch } from './patch.ts';
import { fill } from './shapes.ts';
import { distanceTo, wash } from './wash.ts';

/** The fog glows for this many tiles in from clear air. */
const GLOW = 3;

/** The fog in which no cloud can be summoned. It wipes out whatever is under it, so it is painted first. */
export function paintFog(painter: Painter, patch: Patch): void {
  const { context } = painter;
  const isFog = (column: number, row: number) => patch.at(column, row) === 'fog';
  const depthAt = (column: number, row: number) => distanceTo(patch.isBare, column, row, GLOW);
  const tiles = spansOf(patch, isFog).flatMap(({ row, from, to }) =>
    times(to - from, (step) => ({ column: from + step, row, isEdge: depthAt(from + step, row) < 2 })),
  );
  if (tiles.length === 0) return;

  /** One round puff for each tile at the edge, jostled so that the grid does not show. */
  function billows(spread: number): Path2D {
    const path = new Path2D();
    for (const { column, row, isEdge } of tiles) {
      if (!isEdge) continue;
      const x = (column + 0.35 + hashAt(column, row, 1) * 0.3) * TILE;
      const y = (row + 0.35 + hashAt(column, row, 2) * 0.3) * TILE;
      const radius = 24 + hashAt(column, row) * 9 + spread;
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, FULL_CIRCLE);
    }
    return path;
  }

  // The inside is filled from one tile's middle to the next, so it runs on behind the ground.
  const body = billows(0);
  const isInside = (column: number, row: number) =>
    blockHas(patch, column, row, 'fog') && !blockHas(patch, column, row, 'air');
  for (const { row, from, to } of spansOf(patch, isInside))
    body.rect((from + 0.5) * TILE, (row + 0.5) * TILE, (to - from) * TILE, TILE);

  fill(context, billows(9), '#c8fff030');
  fill(context, billows(2.5), '#e0fff6');
  context.save();
  context.clip(body);
  context.clearRect(
    patch.left * TILE,
    patch.top * TILE,
    (patch.right - patch.left) * TILE,
    (patch.bottom - patch.top) * TILE,
  );
  painter.wallpaper(THINGS.fog, 0, 0, 'both');
  wash(context, patch, '#8cf5e0', (column, row) => 0.9 * (1 - depthAt(column, row) / GLOW) ** 2);
  context.restore();
  for (const { column, row, isEdge } of tiles) {
    if (isEdge || row % 5 !== 2 || (column + row) % 10 !== 0) continue;
    painter.sprite(THINGS.noCloud, (column + 0.5) * TILE, (row + 0.5) * TILE, { alpha: 0.8 });
  }
}

/** Looks in a block of two tiles by two. A mattress counts as the air above it, which shows between its springs. */
function blockHas({ at }: Patch, column: number, row: number, tile: Tile): boolean {
  for (let y = row; y <= row + 1; y++)
    for (let x = column; x <= column + 1; x++)
      if (at(x, at(x, y) === 'mattress' ? y - 1 : y) === tile) return true;
  return false;
}
