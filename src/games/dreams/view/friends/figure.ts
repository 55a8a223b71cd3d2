import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { EYES, FRIENDS } from '../../art/friends/index.ts';
import type { Friend } from '../../rules/room/friend-kinds.ts';
import { squash } from '../puppet.ts';

/** How a friend holds itself, in its parts' units and in radians. */
export interface Bearing {
  eyes: keyof typeof EYES;
  lift?: number;
  angle?: number;
  squash?: number;
  wag?: number;
}

/** From the ground to the middle of a body. */
export const MIDDLE = 50;

/** Inside a `puppet`, with the origin on the ground. */
export function drawFigure(painter: Painter, friend: Friend, bearing: Bearing): void {
  const { context } = painter;
  const { body, eyes, limb } = FRIENDS[friend];
  context.save();
  context.translate(0, -(bearing.lift ?? 0));
  squash(painter, bearing.squash ?? 0);
  context.translate(0, -MIDDLE);
  context.rotate(bearing.angle ?? 0);
  painter.sprite(limb.picture, limb.x, limb.y, { angle: bearing.wag });
  painter.sprite(body, 0, 0);
  painter.sprite(EYES[bearing.eyes], eyes.x, eyes.y);
  context.restore();
}

/** Small and still, to stand for it among other small pictures. */
export function drawPortrait(painter: Painter, friend: Friend, x: number, y: number): void {
  const { body, eyes, limb } = FRIENDS[friend];
  const size = 0.27;
  painter.sprite(limb.picture, x + limb.x * size, y + limb.y * size, { size });
  painter.sprite(body, x, y, { size });
  painter.sprite(EYES.open, x + eyes.x * size, y + eyes.y * size, { size });
}
