import { ink, line, PLUM } from '../../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import { distance } from '../../../../../sim/box.ts';
import type { Point } from '../../../../../sim/game.ts';
import { lerpPoint } from '../../../../../sim/math.ts';
import leaf from './art/leaf.svg';
import type { JungleDrop } from './moves.ts';

export const VINE_PICTURES = [leaf];

const LEAF_GAP = 74;
/** A vine ends this far above the middle of its load. */
const GRIP = 24;

export function drawVine(painter: Painter, root: Point, tip: Point): void {
  const { context } = painter;
  const length = distance(root, tip);
  const angle = Math.atan2(tip.y - root.y, tip.x - root.x);
  // Counted from the tip, so that the leaves come down with it.
  for (let index = 0, along = 96; along < length; index++, along += LEAF_GAP) {
    const { x, y } = lerpPoint(tip, root, along / length);
    painter.sprite(leaf, x, y, { angle: angle + (index % 2 ? 0.9 : -0.9) });
  }
  line(context, root, tip);
  ink(context, PLUM, 10);
  ink(context, '#58b868', 5);
}

export function drawVines(painter: Painter, drops: readonly JungleDrop[], seconds: number): void {
  for (const { vine, at } of drops) {
    if (!vine || seconds < at || seconds > at + vine.seconds) continue;
    const { x, y } = vine.tip(seconds - at);
    drawVine(painter, vine.root, { x, y: y - GRIP });
    for (const angle of [0.3, Math.PI - 0.3]) painter.sprite(leaf, x, y - GRIP - 8, { angle });
  }
}
