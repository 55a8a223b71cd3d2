import type { Painter, Pose } from '../../../../runtime/canvas/painter.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Bearing } from './bearing.ts';
import { drawMane } from './mane.ts';

/** How far below the middle of the mask the middles of these pictures lie. */
const CLOAK_Y = 200;
export const SHAWL_Y = 140;

export const breathOf = ({ drift }: Bearing): number => Math.sin(drift * 1.5);

/** For her biggest pictures, which unsmoothed and unstretched are a plain copy. */
function stamp(painter: Painter, picture: string, y: number, pose?: Pose): void {
  painter.context.save();
  painter.context.imageSmoothingEnabled = false;
  painter.sprite(picture, 0, y, pose);
  painter.context.restore();
}

/** Her mane and cloak, about the middle of her mask. */
export function drawDarkness(painter: Painter, bearing: Bearing): void {
  drawMane(painter, bearing);
  stamp(painter, LUNAFUR.cloak, CLOAK_Y);
}

export function drawShawl(painter: Painter, bearing: Bearing, alpha = 1): void {
  const y = SHAWL_Y + 4 * breathOf(bearing) + 10 * bearing.droop - 10 * bearing.roar;
  stamp(painter, LUNAFUR.shawl, y, { alpha });
}
