import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import type { Moment } from './moment.ts';

/** Parts are drawn at twice their size and shrunk, which keeps them sharp as they turn. */
const PART_SCALE = 0.5;
/** More than any character reaches from its point, glow and trail included. */
const REACH = 90;

/** Runs `draw` in the parts' own units, with the origin at `place` and forward to the right. */
export function puppet({ context }: Painter, place: Point, facing: 1 | -1, draw: () => void): void {
  context.save();
  context.translate(place.x, place.y);
  context.scale(PART_SCALE * facing, PART_SCALE);
  draw();
  context.restore();
}

/** Flattens what is drawn next and widens it to match. Below 0, it stretches. */
export function squash({ context }: Painter, amount: number): void {
  context.scale(1 + amount * 0.8, 1 - amount);
}

export function isInView({ view }: Moment, { x, y }: Point): boolean {
  return x > view.left - REACH && x < view.right + REACH && y > view.top - REACH && y < view.bottom + REACH;
}
