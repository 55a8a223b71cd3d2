import { createBitmap, release } from '../../../../../runtime/canvas/bitmap.ts';
import type { Projection } from '../../../../../runtime/canvas/painter.ts';
import { context2d } from '../../../../../runtime/canvas/pictures.ts';
import type { Box } from '../../../../../sim/box.ts';
import { LOOKS } from '../../../art/looks/index.ts';
import type { Room } from '../../../rules/room/room.ts';
import { TILE } from '../../../rules/tuning.ts';
import { GROUNDS } from '../../../view/ground/grounds.ts';
import { patchUnder, spansOf } from '../../../view/ground/patch.ts';

const NIGHT = ['#1f1440', '#3d2a6b'];

/**
 * Every scale and every look has to be rasterised, which is too much for one frame. Meanwhile this shows the last good
 * picture, stretched to fit, over a sketch of what lies beyond it.
 */
export function createStandIn() {
  let kept: { bitmap: HTMLCanvasElement; projection: Projection } | null = null;

  function drop(): void {
    release(kept?.bitmap);
    kept = null;
  }

  return {
    drop,

    /** Call before anything is drawn over the last frame. */
    keep(canvas: HTMLCanvasElement, projection: Projection): void {
      drop();
      kept = { bitmap: createBitmap(canvas.width, canvas.height), projection };
      context2d(kept.bitmap).drawImage(canvas, 0, 0);
    },

    draw(context: CanvasRenderingContext2D, { scale, x, y }: Projection, room: Room, view: Box): void {
      const sky = LOOKS[room.look].store.getState()?.backdrop.sky ?? NIGHT;
      context.setTransform(scale, 0, 0, scale, x, y);
      const wash = context.createLinearGradient(0, view.top, 0, view.bottom);
      sky.forEach((colour, index) => wash.addColorStop(index / (sky.length - 1), colour));
      context.fillStyle = wash;
      context.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
      const patch = patchUnder(room, view, 0);
      const { edging, depths } = GROUNDS[room.look];
      context.fillStyle = edging?.base ?? depths;
      for (const { row, from, to } of spansOf(patch, patch.isSolid))
        context.fillRect(from * TILE, row * TILE, (to - from) * TILE, TILE + 1);
      if (!kept) return;
      const { bitmap, projection: was } = kept;
      context.imageSmoothingEnabled = false;
      context.drawImage(
        bitmap,
        -was.x / was.scale,
        -was.y / was.scale,
        bitmap.width / was.scale,
        bitmap.height / was.scale,
      );
    },
  };
}
