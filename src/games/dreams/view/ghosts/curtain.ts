import type { Painter } from '../../../../runtime/canvas/painter.ts';

/** Night over the whole picture, from none at 0 to all at 1. */
export function drawCurtain({ context }: Painter, darkness: number): void {
  if (darkness <= 0) return;
  context.save();
  context.resetTransform();
  context.globalAlpha = darkness * darkness;
  context.fillStyle = '#1f1440';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}
