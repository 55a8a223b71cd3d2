import type { Point } from '../../sim/game.ts';
import type { Repeat } from './painter.ts';
import type { Sprites } from './sprites.ts';

/** Where the first copy starts along one side of the canvas. */
function firstCopy(start: number, length: number): number {
  return start - Math.ceil(start / length) * length;
}

/** Copies the pieces of a picture that are in sight to an untransformed context. Places are in whole pixels. */
export function drawWallpaper(
  context: CanvasRenderingContext2D,
  sprites: Sprites,
  picture: string,
  corner: Point,
  repeat: Repeat,
  foot: number,
): void {
  const { width, height, pieces } = sprites.mosaic(picture);
  const right = context.canvas.width;
  const bottom = Math.min(foot, context.canvas.height);

  function drawCopy(x: number, y: number): void {
    for (const piece of pieces) {
      const left = x + piece.left;
      const top = y + piece.top;
      if (left >= right || top >= bottom || x + piece.right <= 0 || y + piece.bottom <= 0) continue;
      const bitmap = sprites.piece(piece);
      const rows = Math.min(bitmap.height, bottom - top);
      context.drawImage(bitmap, 0, 0, bitmap.width, rows, left, top, bitmap.width, rows);
    }
  }

  const isAcross = repeat === 'across' || repeat === 'both';
  const isDown = repeat === 'down' || repeat === 'both';
  const lastX = isAcross ? right : corner.x;
  const lastY = isDown ? bottom : corner.y;
  for (let y = isDown ? firstCopy(corner.y, height) : corner.y; y <= lastY; y += height)
    for (let x = isAcross ? firstCopy(corner.x, width) : corner.x; x <= lastX; x += width) drawCopy(x, y);
}
