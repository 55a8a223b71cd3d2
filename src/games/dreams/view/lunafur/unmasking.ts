import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease, lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/index.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Moment } from '../moment.ts';
import { SIDES, type Bearing } from './bearing.ts';
import { drawDarkness, drawRuff, drawShawl, SHAWL_Y } from './figure.ts';
import { strokeRing } from './mask.ts';

/** The line that the mask breaks along, from top to bottom. */
const SPLIT = [
  [3, -90],
  [5, -44],
  [-6, -21],
  [6, 0],
  [-6, 21],
  [4, 40],
  [0, 90],
] as const;
const CUB_HALF_HEIGHT = 57;
const SPARKS = 14;
const BLANKET_PEAK_SECONDS = 1.7;

function drawMaskHalf(painter: Painter, side: number, { guise, seconds }: Bearing): void {
  const { context } = painter;
  const fall = Math.max(seconds - 0.45, 0);
  context.save();
  context.globalAlpha *= 1 - ease(seconds, 1.3, 1.8);
  context.translate(side * (4 + 150 * fall), 260 * fall * (fall - 0.4));
  context.rotate(side * fall);
  context.beginPath();
  for (const [x, y] of SPLIT) context.lineTo(x, y);
  context.lineTo(side * 90, 90);
  context.lineTo(side * 90, -90);
  context.clip();
  painter.sprite(guise.parts.mask, 0, 0);
  painter.sprite(guise.parts.cracksTwo, 0, 0);
  context.restore();
}

/** It flies up, sways down like a leaf, and settles over her paws. */
function drawBlanket(painter: Painter, seconds: number, floor: number, isMotionReduced: boolean): void {
  const settled = ease(seconds, BLANKET_PEAK_SECONDS, 3.5);
  const tossed = lerp(SHAWL_Y, -30, ease(seconds, 0.7, BLANKET_PEAK_SECONDS));
  const sway = isMotionReduced ? 0 : Math.sin(settled * FULL_CIRCLE) * Math.sin(settled * Math.PI);
  painter.sprite(LUNAFUR.blanket, 170 * sway, lerp(tossed, floor - 16, settled), {
    scaleX: lerp(1.2, 0.75, settled),
    scaleY: lerp(1, 0.4, settled),
    angle: -0.4 * sway,
    alpha: ease(seconds, 0.7, 1.1),
  });
}

/** The mask splits, the dark shrinks into the cub it hid, and the blanket floats down to her. */
export function drawUnmasking(painter: Painter, { isMotionReduced }: Moment, bearing: Bearing): void {
  const { context } = painter;
  const { seconds, floor } = bearing;
  const shrunk = ease(seconds, 0.6, 2.2);
  const cubY = lerp(0, floor - CUB_HALF_HEIGHT, shrunk);

  if (shrunk < 1) {
    context.save();
    context.globalAlpha *= 1 - ease(seconds, 1.6, 2.2);
    // It shrinks toward the floor, which hides the cloak's hem.
    const size = 1 - cubY / floor;
    context.translate(0, cubY);
    context.scale(size, size);
    drawDarkness(painter, bearing);
    drawShawl(painter, bearing, 1 - ease(seconds, 0.7, 1.1));
    drawRuff(painter, bearing);
    context.restore();
  }

  // The blanket rises behind her, and comes down in front.
  const isBlanketRising = seconds < BLANKET_PEAK_SECONDS;
  painter.sprite(LUNAFUR.halo, 0, cubY, { scaleX: lerp(1, 0.75, shrunk) });
  if (isBlanketRising) drawBlanket(painter, seconds, floor, isMotionReduced);
  painter.sprite(LUNAFUR.cub, 0, cubY, { alpha: ease(seconds, 0.4, 0.8) });
  if (!isBlanketRising) drawBlanket(painter, seconds, floor, isMotionReduced);
  if (seconds < 1.8) for (const side of SIDES) drawMaskHalf(painter, side, bearing);

  if (isMotionReduced || seconds < 0.45) return;
  const spread = 1 - (1 - Math.min((seconds - 0.45) / 2, 1)) ** 2;
  strokeRing(painter, 90 + 460 * spread, 8, '#ffe27a', 0.8 * (1 - spread));
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark * FULL_CIRCLE) / SPARKS;
    const reach = 70 + (spark % 2 ? 400 : 260) * spread;
    painter.sprite(EFFECTS.spark, reach * Math.cos(angle), reach * Math.sin(angle), {
      alpha: 2 - 2 * spread,
    });
  }
}
