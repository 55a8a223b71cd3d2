import type { Box } from '../../sim/box.ts';
import type { Point } from '../../sim/game.ts';
import { FULL_CIRCLE } from '../../sim/math.ts';

/** The outline of everything that can be touched. */
export const PLUM = '#33224a';
export const GOLD = '#ffd84d';

const SOLID: number[] = [];

/** Strokes the current path. */
export function ink(context: CanvasRenderingContext2D, colour = PLUM, width = 3, dashes = SOLID): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  if (dashes !== SOLID) context.setLineDash(dashes);
  context.stroke();
  if (dashes !== SOLID) context.setLineDash(SOLID);
}

/** Starts a path round `share` of a circle, clockwise from its top, as a clock's hand goes. */
export function dial(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  share = 1,
): void {
  context.beginPath();
  context.arc(x, y, radius, -FULL_CIRCLE / 4, (share - 0.25) * FULL_CIRCLE);
}

/** Clockwise from the top left corner. */
export type Radii = readonly [number, number, number, number];

/** As `roundRect`, which Firefox has only from 112. Corners that would not fit shrink together. */
export function addRoundedBox(
  path: CanvasPath,
  { left, top, right, bottom }: Box,
  [a, b, c, d]: Radii,
): void {
  const width = right - left;
  const height = bottom - top;
  const fit = Math.min(
    1,
    Math.abs(width) / Math.max(a + b, c + d, 1),
    Math.abs(height) / Math.max(a + d, b + c, 1),
  );
  path.moveTo(left + a * fit * Math.sign(width), top);
  path.arcTo(right, top, right, bottom, b * fit);
  path.arcTo(right, bottom, left, bottom, c * fit);
  path.arcTo(left, bottom, left, top, d * fit);
  path.arcTo(left, top, right, top, a * fit);
  path.closePath();
}

/** Starts a path with a rounded box, and fills it if given a colour. */
export function slab(context: CanvasRenderingContext2D, box: Box, radius: number, colour?: string): void {
  context.beginPath();
  addRoundedBox(context, box, [radius, radius, radius, radius]);
  if (!colour) return;
  context.fillStyle = colour;
  context.fill();
}

export function line(context: CanvasRenderingContext2D, from: Point, to: Point): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
}
