import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { DRONE_PARTS, GOBBLER_PARTS, SIGNALS } from '../../art/characters/nightmares/index.ts';
import { GOBBLER } from '../../rules/nightmares/gobbler.ts';
import { isDazed } from '../../rules/nightmares/nightmares.ts';
import type { Nightmare } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { eyeOf } from './drone.ts';
import { flashOf, idle, secondsIn, type Figure } from './figure.ts';

/** Where its jaws meet. */
const HINGE = -22;
const WIDEST = 0.48;

/** How far each jaw is open, in radians. It smacks its lips twice before it sets off. */
function gapeOf(moment: Moment, gobbler: Nightmare): number {
  const share = secondsIn(gobbler) / GOBBLER.gapeSeconds;
  if (gobbler.mode === 'windingUp') return Math.abs(Math.sin(share * 2.5 * Math.PI)) * WIDEST;
  if (gobbler.mode === 'attacking') return WIDEST;
  if (gobbler.mode === 'roaming') return 0.07 + idle(moment, gobbler, 3) * 0.05;
  return isDazed(gobbler) ? 0.16 : 0;
}

export const drawGobbler: Figure = (painter, moment, gobbler) => {
  const { context } = painter;
  const { mode } = gobbler;
  const seconds = secondsIn(gobbler);
  const isHunting = mode === 'windingUp' || mode === 'attacking';
  const hasEaten = mode === 'resting' && moment.since('cloudEaten', gobbler) < seconds + 0.5;
  const fullness = hasEaten ? ease(seconds, GOBBLER.fullSeconds, GOBBLER.fullSeconds - 0.5) : 0;
  const chew = fullness * Math.abs(idle(moment, gobbler, 8)) * 0.07;
  const gape = gapeOf(moment, gobbler) + chew;
  const swish = idle(moment, gobbler, isHunting ? 20 : 6);

  if (isHunting) painter.sprite(SIGNALS.glow, 0, 0, { scaleX: 1.8 });
  context.translate(HINGE, 4 + idle(moment, gobbler, 2.6) * 3);
  if (isDazed(gobbler)) context.rotate(-0.5 * wobble(seconds * 0.6));
  context.scale(1 + fullness * 0.08, 1 + fullness * (0.22 + wobble(seconds) * 0.25));
  painter.sprite(GOBBLER_PARTS.tail, -16, 0, { angle: swish * 0.25 });
  painter.sprite(GOBBLER_PARTS.throat, 0, 0, { scaleX: 1, scaleY: 0.3 + gape * 1.6 });
  painter.sprite(GOBBLER_PARTS.jaw, 0, 0, { angle: gape });
  context.save();
  context.rotate(-gape);
  painter.sprite(GOBBLER_PARTS.head, 0, 0);
  painter.sprite(eyeOf(gobbler), 27, -17, { size: 0.72 });
  context.restore();
  painter.sprite(GOBBLER_PARTS.fin, 4, 14, { angle: -swish * 0.3 });
  if (hasEaten) painter.sprite(GOBBLER_PARTS.mouthful, 68, 2, { scaleX: ease(seconds, 1.4, 0) * 1.2 });
  painter.sprite(DRONE_PARTS.flash, 22, -2, { scaleX: 1.6, scaleY: 1.3, alpha: flashOf(gobbler) });
};
