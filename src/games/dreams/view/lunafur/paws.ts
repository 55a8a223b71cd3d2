import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { distance } from '../../../../sim/box.ts';
import { ease, TURN } from '../../../../sim/math.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { Boss, Paw } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { bearingOf } from './bearing.ts';
import { drawWarning, isSideways } from './warnings.ts';

/** `side` is -1 for the left paw and 1 for the right. */
function drawPaw(painter: Painter, moment: Moment, boss: Boss, paw: Paw, side: number): void {
  const { x, y } = moment.placeOf(paw);
  const { drift, droop, roar, sunk, seconds } = bearingOf(moment, boss);

  if (paw.pose === 'resting') {
    const alpha = boss.mask === 'broken' ? 1 - ease(seconds, 0.3, 1) : 1 - Math.min(sunk / 150, 1);
    const bob = 6 * Math.sin(drift * 1.5 + side);
    painter.sprite(LUNAFUR.pawResting, x + side * 30 * roar, y + bob + 40 * droop - 40 * roar, {
      turn: side * (0.25 - 0.25 * droop - 1.2 * roar),
      alpha,
    });
    return;
  }

  // The claws point the way that the blow will go.
  const aim = boss.warnings.some(isSideways) ? (side * TURN) / 4 : 0;
  if (paw.pose === 'warning') {
    const ready = ease(moment.since('pawWarned'), 0, 0.25);
    painter.sprite(LUNAFUR.pawClawed, x + 2.5 * Math.sin(drift * 47), y + 1.5 * Math.sin(drift * 61), {
      turn: aim * ready,
      scaleX: 0.9 + 0.1 * ready,
    });
    return;
  }

  const rush = Math.min(distance(paw, paw.goal) / 30, 1);
  painter.sprite(LUNAFUR.smear, x, y, { turn: aim, pivot: 1, alpha: rush });
  painter.sprite(LUNAFUR.pawClawed, x, y, {
    turn: aim,
    scaleX: 1.1 - 0.18 * rush,
    scaleY: 0.88 + 0.24 * rush,
  });
}

/** Her paws and the places they threaten, in front of the terrain. */
export function drawPaws(painter: Painter, moment: Moment, boss: Boss): void {
  for (const zone of boss.warnings) drawWarning(painter, moment, zone);
  for (const [index, paw] of boss.paws.entries()) drawPaw(painter, moment, boss, paw, index * 2 - 1);
}
