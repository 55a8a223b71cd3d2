import { UNSMOOTHED, type Painter } from '../../../../runtime/canvas/painter.ts';
import { HEM, LUNAFUR } from '../../art/lunafur/index.ts';
import type { Bearing } from './bearing.ts';
import { drawMane } from './mane.ts';

// Everything here is drawn about the middle of her mask.

/** How far down the middles of these pictures lie. */
const CLOAK_Y = 180;
/** A floor any lower does not hide the end of her cloak. */
const HEM_Y = 344;
export const SHAWL_Y = 118;

/** Her mane and cloak. */
export function drawDarkness(painter: Painter, bearing: Bearing): void {
  drawMane(painter, bearing);
  painter.sprite(bearing.guise.parts.cloak, 0, CLOAK_Y, UNSMOOTHED);
  if (bearing.floor > HEM_Y) painter.sprite(HEM, 0, HEM_Y, UNSMOOTHED);
}

export function drawShawl(painter: Painter, { breath, droop, roar }: Bearing, alpha = 1): void {
  painter.sprite(LUNAFUR.shawl, 0, SHAWL_Y + 4 * breath + 10 * (droop - roar), { alpha, isUnsmoothed: true });
}

export function drawRuff(painter: Painter, { guise, breath, droop, wince }: Bearing): void {
  painter.sprite(guise.parts.ruff, 0, 3 * breath + 6 * droop - 8 * wince, UNSMOOTHED);
}
