import type { Box } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import { TURN } from '../../../../sim/math.ts';
import type { Moment } from '../moment.ts';

// The strokes and movements that props share.

export const PLUM = '#33224a';
export const GOLD = '#ffd84a';

/** Strokes the current path. */
export function ink(
  context: CanvasRenderingContext2D,
  colour = PLUM,
  width = 3,
  dashes: number[] = [],
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/** Starts a path with a rounded box, and fills it if given a colour. */
export function slab(context: CanvasRenderingContext2D, box: Box, radius: number, colour?: string): void {
  context.beginPath();
  context.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
  if (!colour) return;
  context.fillStyle = colour;
  context.fill();
}

export function line(context: CanvasRenderingContext2D, from: Point, to: Point): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
}

export function inset({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left + x, top: top + y, right: right - x, bottom: bottom - y };
}

/** Decorative movement between -1 and 1, which holds still when calm. */
export function sway({ time, isCalm }: Moment, seconds: number, phase = 0): number {
  return isCalm ? 0 : Math.sin((time / seconds) * TURN + phase);
}

/** A wobble that starts from 0 and dies away within a second. */
export function boing({ isCalm }: Moment, age: number): number {
  return isCalm || age < 0 || age > 1 ? 0 : Math.sin(age * 22) * Math.exp(-age * 6);
}
