import type { Box } from '../../sim/box.ts';
import type { Haze, Projection } from './painter.ts';
import { context2d } from './pictures.ts';
import type { Sprites } from './sprites.ts';

/** The spare bitmap grows by this many pixels at a time, so that it seldom has to. */
const GROWTH = 128;

/** Has an area painted on the spare bitmap, tints it, and copies it faintly to an untransformed context. */
export function drawHazy(
  context: CanvasRenderingContext2D,
  { scale, x, y }: Projection,
  area: Box,
  { tint, alpha }: Haze,
  scratchFor: Sprites['scratch'],
  paint: (context: CanvasRenderingContext2D, projection: Projection) => void,
): void {
  const left = Math.max(Math.floor(area.left * scale + x), 0);
  const top = Math.max(Math.floor(area.top * scale + y), 0);
  const width = Math.min(Math.ceil(area.right * scale + x), context.canvas.width) - left;
  const height = Math.min(Math.ceil(area.bottom * scale + y), context.canvas.height) - top;
  if (width <= 0 || height <= 0 || alpha <= 0) return;

  const bitmap = scratchFor(Math.ceil(width / GROWTH) * GROWTH, Math.ceil(height / GROWTH) * GROWTH);
  const scratch = context2d(bitmap);
  scratch.clearRect(0, 0, width, height);
  scratch.save();
  paint(scratch, { scale, x: x - left, y: y - top });
  scratch.resetTransform();
  scratch.globalCompositeOperation = 'source-atop';
  scratch.fillStyle = tint;
  scratch.fillRect(0, 0, width, height);
  scratch.restore();

  const opacity = context.globalAlpha;
  context.globalAlpha = opacity * alpha;
  context.drawImage(bitmap, 0, 0, width, height, left, top, width, height);
  context.globalAlpha = opacity;
}
