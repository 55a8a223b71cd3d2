import type { Box } from '../../sim/box.ts';
import { cached } from '../../sim/cached.ts';
import { createBitmap, release } from './bitmap.ts';
import type { Mural, Painter, Projection } from './painter.ts';
import { context2d } from './pictures.ts';
import type { Chunk } from './sprites.ts';

/** In device pixels, so chunks meet exactly at any scale and each takes about as long to paint. */
const CHUNK = 256;
/** A chunk's key is `row * ROW + column`. No mural is half this many chunks wide. */
const ROW = 2 ** 14;

/** The places of chunks that are out of date, but good enough to show until their turn comes. */
const staleIn = cached<Map<number, Chunk>, Set<number>>(() => new Set());

export function retouchMural(
  { scale }: Projection,
  area: Box,
  chunks: Map<number, Chunk>,
  when: 'now' | 'soon',
): void {
  const span = CHUNK / scale;
  for (let row = Math.floor(area.top / span); row * span < area.bottom; row++) {
    for (let column = Math.floor(area.left / span); column * span < area.right; column++) {
      const place = row * ROW + column;
      if (!chunks.has(place)) continue;
      if (when === 'soon') staleIn(chunks).add(place);
      else {
        release(chunks.get(place)?.bitmap);
        chunks.delete(place);
      }
    }
  }
}

/** Copies the chunks under an area to an untransformed context, painting any that are missing. */
export function drawMural(
  context: CanvasRenderingContext2D,
  projection: Projection,
  mural: Mural,
  area: Box,
  chunks: Map<number, Chunk>,
  painterFor: (context: CanvasRenderingContext2D) => Painter,
): void {
  const span = CHUNK / projection.scale;
  const left = Math.floor(area.left / span);
  const right = Math.floor(area.right / span);
  const top = Math.floor(area.top / span);
  const bottom = Math.floor(area.bottom / span);

  function paint(column: number, row: number): Chunk {
    const { scale } = projection;
    const extent = mural.extentIn({
      left: column * span,
      top: row * span,
      right: (column + 1) * span,
      bottom: (row + 1) * span,
    });
    if (!extent) return null;
    const x = Math.max(Math.floor(extent.left * scale), column * CHUNK);
    const y = Math.max(Math.floor(extent.top * scale), row * CHUNK);
    const width = Math.min(Math.ceil(extent.right * scale), (column + 1) * CHUNK) - x;
    const height = Math.min(Math.ceil(extent.bottom * scale), (row + 1) * CHUNK) - y;
    if (width <= 0 || height <= 0) return null;
    const bitmap = createBitmap(width, height);
    const painter = painterFor(context2d(bitmap));
    painter.aim({ scale, x: -x, y: -y });
    mural.paint(painter, {
      left: x / scale,
      top: y / scale,
      right: (x + width) / scale,
      bottom: (y + height) / scale,
    });
    return { bitmap, left: x, top: y };
  }

  // One chunk just out of sight is painted each frame, so that scrolling never waits for a whole column.
  let mayPaintAhead = true;
  const stale = staleIn(chunks);
  for (let row = top - 1; row <= bottom + 1; row++) {
    for (let column = left - 1; column <= right + 1; column++) {
      const isSeen = column >= left && column <= right && row >= top && row <= bottom;
      const place = row * ROW + column;
      let chunk = chunks.get(place);
      if (chunk === undefined || (mayPaintAhead && stale.has(place))) {
        if (!isSeen && !mayPaintAhead) continue;
        release(chunk?.bitmap);
        stale.delete(place);
        chunk = paint(column, row);
        chunks.set(place, chunk);
        if (chunk) mayPaintAhead = false;
      }
      if (chunk && isSeen)
        context.drawImage(
          chunk.bitmap,
          chunk.left + Math.round(projection.x),
          chunk.top + Math.round(projection.y),
        );
    }
  }

  if (chunks.size <= (right - left + 3) * (bottom - top + 3)) return;
  for (const [place, chunk] of chunks) {
    const row = Math.round(place / ROW);
    const column = place - row * ROW;
    if (column >= left - 1 && column <= right + 1 && row >= top - 1 && row <= bottom + 1) continue;
    release(chunk?.bitmap);
    chunks.delete(place);
  }
}
