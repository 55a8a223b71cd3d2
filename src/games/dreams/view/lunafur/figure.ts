import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Bearing } from './bearing.ts';
import { drawMane } from './mane.ts';

/** How far below the middle of the mask the middles of these pictures lie. */
const CLOAK_Y = 200;
export const SHAWL_Y = 140;

export const breathOf = ({ drift }: Bearing): number => Math.sin(drift * 1.5);

/** Her mane and cloak, about the middle of her mask. */
export function drawDarkness(painter: Painter, bearing: Bearing): void {
  drawMane(painter, bearing);
  // The cloak is her biggest picture, and unsmoothed it is a plain copy.
  painter.context.save();
  painter.context.imageSmoothingEnabled = false;
  painter.sprite(LUNAFUR.cloak, 0, CLOAK_Y);
  painter.context.restore();
}

export function drawShawl(painter: Painter, bearing: Bearing, alpha = 1): void {
  const breath = breathOf(bearing);
  painter.sprite(LUNAFUR.shawl, 0, SHAWL_Y + 3 * breath + 10 * bearing.droop - 10 * bearing.roar, {
    scaleX: 1 - 0.012 * breath,
    scaleY: 1,
    alpha,
  });
}
