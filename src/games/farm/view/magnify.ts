import type { Painter } from '../../../runtime/canvas/painter.ts';

/** A painter for a context that is scaled up by `zoom`, whose bitmaps are fine enough to stay sharp. */
export function magnified(painter: Painter, zoom: number): Painter {
  return {
    ...painter,
    sprite(picture, x, y, pose = {}) {
      const { size = 1, scaleX = 1, scaleY = scaleX } = pose;
      painter.sprite(picture, x, y, {
        ...pose,
        size: size * zoom,
        scaleX: scaleX / zoom,
        scaleY: scaleY / zoom,
      });
    },
  };
}
