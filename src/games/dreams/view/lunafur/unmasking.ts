import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { ease, lerp, TURN } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import type { Bearing } from './bearing.ts';
import { drawDarkness, drawShawl, SHAWL_Y } from './figure.ts';
import { strokeRing } from './mask.ts';

/** The line that the mask breaks along, from top to bottom. */
const SPLIT = [
  [4, -110],
  [6, -55],
  [-8, -26],
  [8, 0],
  [-8, 26],
  [5, 50],
  [0, 110],
] as const;
const CUB_HALF_HEIGHT = 57;
const SPARKS = 14;

function drawMaskHalf(painter: Painter, side: number, seconds: number): void {
  const { context } = painter;
  const fall = Math.max(seconds - 0.45, 0);
  context.save();
  context.globalAlpha *= 1 - ease(seconds, 1.3, 1.8);
  context.translate(side * (4 + 150 * fall), 260 * fall * (fall - 0.4));
  context.rotate(side * fall);
  context.beginPath();
  for (const [x, y] of SPLIT) context.lineTo(x, y);
  context.lineTo(side * 110, 110);
  context.lineTo(side * 110, -110);
  context.clip();
  painter.sprite(LUNAFUR.mask, 0, 0);
  painter.sprite(LUNAFUR.cracksTwo, 0, 0);
  context.restore();
}

/** The mask splits, the dark shrinks into the cub it hid, and the blanket floats down to her. */
export function drawUnmasking(
  painter: Painter,
  { state, isCalm }: Moment,
  boss: Boss,
  bearing: Bearing,
): void {
  const { context } = painter;
  const { seconds } = bearing;
  const floor = state.level.room.sections[0].checkpoint.y - boss.y;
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
    painter.sprite(LUNAFUR.ruff, 0, 0);
    context.restore();
  }

  painter.sprite(LUNAFUR.halo, 0, cubY, { scaleX: lerp(1, 0.62, shrunk) });
  painter.sprite(LUNAFUR.cub, 0, cubY, { alpha: ease(seconds, 0.4, 0.8) });

  // It flies up, sways down like a leaf, and settles over her paws.
  const settled = ease(seconds, 1.7, 3.5);
  const tossed = lerp(SHAWL_Y, -30, ease(seconds, 0.7, 1.7));
  const sway = isCalm ? 0 : Math.sin(settled * TURN) * Math.sin(settled * Math.PI);
  painter.sprite(LUNAFUR.blanket, 170 * sway, lerp(tossed, floor - 16, settled), {
    scaleX: lerp(1.2, 0.75, settled),
    scaleY: lerp(1, 0.4, settled),
    turn: -0.4 * sway,
    alpha: ease(seconds, 0.7, 1.1),
  });
  if (seconds < 1.8) for (const side of [-1, 1]) drawMaskHalf(painter, side, seconds);

  if (isCalm || seconds < 0.45) return;
  const spread = 1 - (1 - Math.min((seconds - 0.45) / 2, 1)) ** 2;
  strokeRing(painter, 90 + 460 * spread, 8, '#ffe27a', 0.8 * (1 - spread));
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (spark * TURN) / SPARKS;
    const reach = 70 + (spark % 2 ? 400 : 260) * spread;
    painter.sprite(LUNAFUR.spark, reach * Math.cos(angle), reach * Math.sin(angle), {
      size: 2,
      alpha: 2 - 2 * spread,
    });
  }
}
