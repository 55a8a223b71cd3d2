import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { distance } from '../../../../sim/box.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Boss, Paw } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { bearingOf, type Bearing } from './bearing.ts';
import { isSideways } from './warnings.ts';

function drawPaw(painter: Painter, moment: Moment, boss: Boss, paw: Paw, bearing: Bearing): void {
  const { x, y } = moment.placeOf(paw);
  const { drift, droop, roar, sunk, seconds } = bearing;
  const side = paw === boss.paws[0] ? -1 : 1;

  if (paw.pose === 'resting') {
    const alpha = boss.mask === 'broken' ? 1 - ease(seconds, 0.3, 1) : 1 - Math.min(sunk / 150, 1);
    const bob = 6 * Math.sin(drift * 1.5 + side);
    painter.sprite(LUNAFUR.pawResting, x + side * 30 * roar, y + bob + 40 * droop - 40 * roar, {
      scaleX: side,
      scaleY: 1,
      angle: -1.2 * side * roar,
      alpha,
      isUnsmoothed: roar === 0,
    });
    return;
  }

  // The claws point the way that the blow will go.
  const aim = boss.warnings.some(isSideways) ? (side * FULL_CIRCLE) / 4 : 0;
  if (paw.pose === 'warning') {
    const ready = ease(moment.since('pawWarned'), 0, 0.25);
    painter.sprite(LUNAFUR.pawClawed, x + 2.5 * Math.sin(drift * 47), y + 1.5 * Math.sin(drift * 61), {
      angle: aim * ready,
      scaleX: 0.9 + 0.1 * ready,
      isUnsmoothed: ready === 1,
    });
    return;
  }

  const rush = Math.min(distance(paw, paw.goal) / 30, 1);
  painter.sprite(LUNAFUR.smear, x, y, { angle: aim, pivot: 1, alpha: rush });
  painter.sprite(LUNAFUR.pawClawed, x, y, {
    angle: aim,
    scaleX: 1.1 - 0.18 * rush,
    scaleY: 0.88 + 0.24 * rush,
  });
}

/** Her paws, in front of the terrain. */
export function drawPaws(painter: Painter, moment: Moment, boss: Boss): void {
  const bearing = bearingOf(moment, boss);
  for (const paw of boss.paws) drawPaw(painter, moment, boss, paw, bearing);
}
