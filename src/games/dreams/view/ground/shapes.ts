import { addRoundedBox, PLUM, type Radii } from '../../../../runtime/canvas/ink.ts';

export type Context = CanvasRenderingContext2D;

export function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, colour = PLUM, width = 3): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function rounded(x: number, y: number, width: number, height: number, radii: number | Radii): Path2D {
  const path = new Path2D();
  const box = { left: x, top: y, right: x + width, bottom: y + height };
  addRoundedBox(path, box, typeof radii === 'number' ? [radii, radii, radii, radii] : radii);
  return path;
}

/** Fills a shape, keeps its details inside it, and outlines it. */
export function paintShape(context: Context, shape: Path2D, colour: string, paintDetails: () => void): void {
  fill(context, shape, colour);
  context.save();
  context.clip(shape);
  paintDetails();
  context.restore();
  stroke(context, shape);
}

/** A figure at each multiple of `step` between two places. Counting from the room's edge lines chunks up. */
export function repeated(left: number, right: number, step: number, figure: (x: number) => string): Path2D {
  let figures = '';
  for (let x = Math.ceil(left / step) * step; x < right; x += step) figures += figure(x);
  return new Path2D(figures);
}
