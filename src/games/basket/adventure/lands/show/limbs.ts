import { ink, PLUM } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../../sim/game.ts';

/** A picture, and where its middle is from the joint that it turns about. */
export type Limb = readonly [picture: string, x: number, y: number];

/** Draws with the origin moved to a joint, and turned. */
export function atJoint({ context }: Painter, x: number, y: number, angle: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  draw();
  context.restore();
}

export function drawLimb(painter: Painter, limb: Limb, x = 0, y = 0, angle = 0): void {
  atJoint(painter, x, y, angle, () => painter.sprite(...limb));
}

/** An arm or a leg that is pulled toward `elbow`. */
export function drawBendyLimb(
  { context }: Painter,
  [from, elbow, to]: readonly [Point, Point, Point],
  colour: string,
  width: number,
): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.quadraticCurveTo(elbow.x, elbow.y, to.x, to.y);
  ink(context, PLUM, width + 7);
  ink(context, colour, width);
}
