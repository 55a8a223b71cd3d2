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
  painter.sprite(LUNAFUR.cloak, 0, CLOAK_Y, { isStamped: true });
}

export function drawShawl(painter: Painter, bearing: Bearing, alpha = 1): void {
  const y = SHAWL_Y + 4 * breathOf(bearing) + 10 * bearing.droop - 10 * bearing.roar;
  painter.sprite(LUNAFUR.shawl, 0, y, { alpha, isStamped: true });
}
