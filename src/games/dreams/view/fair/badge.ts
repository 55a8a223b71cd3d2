import { dial, ink } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { FACES } from '../../art/things/index.ts';

const COLOURS = ['#6fa4e8', '#ff8f6b'] as const;

/** Says whose a hook or a hoop is. Without its disc, the face would pass for a third sheep. */
export function drawBadge(painter: Painter, { x, y }: Point, seat: number): void {
  const { context } = painter;
  dial(context, x, y, 24);
  context.fillStyle = '#fffaf0';
  context.fill();
  ink(context, undefined, 10);
  ink(context, nth(COLOURS, seat), 5);
  painter.sprite(nth(FACES, seat), x, y - 1, { size: 0.8 });
}
