import { ink } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { FIND_ART } from '../../art/finds/index.ts';
import { THINGS } from '../../art/things/index.ts';
import { floorOf, type Door } from '../../rules/room/room.ts';
import type { Moment } from '../moment.ts';
import { boing, sway } from './motion.ts';

/** The arch's middle is this far above the door's foot. `step` is the angle from one star to the next. */
const ARCH = { height: 64, radius: 70, step: 0.4 };

/** A door that wants stars has a lock, and an arch with a place for each. Those that he has are in theirs. */
export function drawStarLock(painter: Painter, moment: Moment, door: Door): void {
  const { x, y } = floorOf(door);
  const refused = moment.since('doorLocked', door);
  const middle = (door.starsNeeded - 1) / 2;
  const step = Math.min(ARCH.step, 2 / middle);
  const top = -Math.PI / 2;
  painter.context.beginPath();
  painter.context.arc(
    x,
    y - ARCH.height,
    ARCH.radius,
    top - middle * step - 0.01,
    top + middle * step + 0.01,
  );
  ink(painter.context, '#1d1238cc', 32);
  for (let index = 0; index < door.starsNeeded; index++) {
    const angle = (index - middle) * step;
    const isHeld = index < moment.state.progress.stars.length;
    painter.sprite(
      isHeld ? THINGS.star : THINGS.starEmpty,
      x + Math.sin(angle) * ARCH.radius,
      y - ARCH.height - Math.cos(angle) * ARCH.radius,
      {
        size: 0.56,
        angle: angle / 4,
        scaleX: 1 + (isHeld ? 0 : boing(moment, refused - index * 0.04) * 0.8),
      },
    );
  }
  painter.sprite(FIND_ART.starLock, x, y - 68, {
    pivot: 0.15,
    angle: boing(moment, refused) * 0.7 + sway(moment, 4, x) * 0.03,
  });
}
