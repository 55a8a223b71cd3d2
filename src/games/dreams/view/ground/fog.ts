import { addRoundedBox } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { THINGS } from '../../art/things/index.ts';
import type { Tile } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { hashAt } from '../hash.ts';
import { spansOf, type Patch } from './patch.ts';
import { fill, stroke } from './shapes.ts';

/** Fog lies in flat streaks, two to a row of tiles, so that it has nothing of a cloud's billows. */
const STREAK = TILE / 2;
/** A streak's end reaches between these past its tile, so that the grid does not show. */
const RAGGED = { least: -7, most: 13 };
/** No-cloud signs are this many columns apart, on every second row. */
const SIGN_COLUMNS = 10;

/**
 * Fog wipes out whatever is under it, so it is painted first. Where it `forbids` clouds it is dark, striped and
 * signed. To those whose clouds form in it, it is only a pale mist.
 */
export function paintFog(painter: Painter, patch: Patch, forbids: boolean): void {
  const { context } = painter;
  const spans = spansOf(patch, (column, row) => patch.at(column, row) === 'fog');
  if (spans.length === 0) return;

  const streaks = new Path2D();
  const radius = STREAK / 2;
  for (const { row, from, to } of spans) {
    for (const half of [0, 1]) {
      const reach = (column: number) =>
        half === 0 ? RAGGED.most - 6 * hashAt(column, row) : RAGGED.least + 8 * hashAt(column, row, 1);
      const top = row * TILE + half * STREAK;
      const box = {
        left: from * TILE - reach(from),
        top,
        right: to * TILE + reach(to),
        bottom: top + STREAK,
      };
      addRoundedBox(streaks, box, [radius, radius, radius, radius]);
    }
  }

  // The inside is filled from one tile's middle to the next, so it runs on behind the ground.
  const body = new Path2D(streaks);
  const isInside = (column: number, row: number) =>
    blockHas(patch, column, row, 'fog') && !blockHas(patch, column, row, 'air');
  for (const { row, from, to } of spansOf(patch, isInside))
    body.rect((from + 0.5) * TILE, (row + 0.5) * TILE, (to - from) * TILE, TILE);

  if (!forbids) {
    fill(context, body, '#f0e6ff3c');
    return;
  }
  stroke(context, streaks, '#ff8fb0', 5);
  context.save();
  context.clip(body);
  context.clearRect(
    patch.left * TILE,
    patch.top * TILE,
    (patch.right - patch.left) * TILE,
    (patch.bottom - patch.top) * TILE,
  );
  painter.wallpaper(THINGS.fog, 0, 0, 'both');
  context.restore();
  for (const { row, from, to } of spans) {
    for (let column = from; column < to; column++) {
      if (hasSign(patch, column, row))
        painter.sprite(THINGS.noCloud, (column + 0.5) * TILE, (row + 0.5) * TILE, { size: 0.8, alpha: 0.9 });
    }
  }
}

function hasSign({ at }: Patch, column: number, row: number): boolean {
  const isPlace = row % 2 === 0 && (column + (row * SIGN_COLUMNS) / 4) % SIGN_COLUMNS === 0;
  return (
    isPlace && at(column - 1, row) === 'fog' && at(column + 1, row) === 'fog' && at(column, row + 1) === 'fog'
  );
}

/** Looks in a block of two tiles by two. A mattress counts as the air above it, which shows between its springs. */
function blockHas({ at }: Patch, column: number, row: number, tile: Tile): boolean {
  for (let y = row; y <= row + 1; y++)
    for (let x = column; x <= column + 1; x++)
      if (at(x, at(x, y) === 'mattress' ? y - 1 : y) === tile) return true;
  return false;
}
