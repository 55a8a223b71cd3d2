import type { Painter } from '../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { ease } from '../../../sim/math.ts';
import { FIREFLY } from '../art/firefly/index.ts';
import type { Bubble } from '../rules/state.ts';
import type { SheepMoment } from './moment.ts';
import { boing, sway } from './things/motion.ts';

/** From his feet to the middle of him, nightcap included. */
const MIDDLE = 32;

export function drawBubble(painter: Painter, moment: SheepMoment, { ticks }: Bubble): void {
  const { x, y } = moment.placeOf(moment.player);
  const age = ticks * TICK_SECONDS;
  const grown = ease(age, -0.1, 0.2);
  const wobble = boing(moment, age) * 0.2 + sway(moment, 0.9) * 0.04;
  painter.sprite(FIREFLY.bubble, x, y - MIDDLE, {
    scaleX: grown * (1 + wobble),
    scaleY: grown * (1 - wobble),
  });
}
