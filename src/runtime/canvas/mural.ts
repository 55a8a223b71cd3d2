import type { Box } from '../../sim/box.ts';
import type { Camera, Painter } from './painter.ts';
import { context2d } from './pictures.ts';
import type { Chunk } from './sprites.ts';

/** A picture of any size that never changes, such as a room's ground. Areas are in game units. */
export interface Mural {
  isBlank: (area: Box) => boolean;
  /** Must paint a spot the same way whichever area it is asked for, or the joins will show. */
  paint: (painter: Painter, area: Box) => void;
}

/** In device pixels, so chunks meet exactly at any scale and each takes about as long to paint. */
const CHUNK = 256;

/** Copies the chunks under an area to an untransformed context, painting any that are missing. */
export function drawMural(
  context: CanvasRenderingContext2D,
  camera: Camera,
  mural: Mural,
  area: Box,
  chunks: Map<string, Chunk>,
  painterFor: (context: CanvasRenderingContext2D) => Painter,
): void {
  const span = CHUNK / camera.scale;
  const [left, right] = [Math.floor(area.left / span), Math.floor(area.right / span)];
  const [top, bottom] = [Math.floor(area.top / span), Math.floor(area.bottom / span)];

  function paint(column: number, row: number): Chunk {
    const part = {
      left: column * span,
      top: row * span,
      right: (column + 1) * span,
      bottom: (row + 1) * span,
    };
    if (mural.isBlank(part)) return null;
    const bitmap = document.createElement('canvas');
    bitmap.width = bitmap.height = CHUNK;
    const painter = painterFor(context2d(bitmap));
    painter.aim({ scale: camera.scale, x: -column * CHUNK, y: -row * CHUNK });
    mural.paint(painter, part);
    return bitmap;
  }

  // One chunk just out of sight is painted each frame, so that scrolling never waits for a whole column.
  let mayPaintAhead = true;
  for (let row = top - 1; row <= bottom + 1; row++) {
    for (let column = left - 1; column <= right + 1; column++) {
      const isSeen = column >= left && column <= right && row >= top && row <= bottom;
      const place = `${column},${row}`;
      let chunk = chunks.get(place);
      if (chunk === undefined) {
        if (!isSeen && !mayPaintAhead) continue;
        chunk = paint(column, row);
        if (chunk) mayPaintAhead = false;
      }
      // Put back last, which keeps the map in order of use.
      chunks.delete(place);
      chunks.set(place, chunk);
      if (chunk && isSeen)
        context.drawImage(chunk, column * CHUNK + Math.round(camera.x), row * CHUNK + Math.round(camera.y));
    }
  }

  const kept = (right - left + 4) * (bottom - top + 4);
  for (const place of chunks.keys()) {
    if (chunks.size <= kept) break;
    chunks.delete(place);
  }
}
