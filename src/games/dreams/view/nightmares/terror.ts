import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { SIGNALS, TERROR_FACES, TERROR_PARTS } from '../../art/characters/nightmares/index.ts';
import { LEAP_SECONDS } from '../../rules/nightmares/nightmares.ts';
import { TERROR } from '../../rules/nightmares/terror.ts';
import type { Nightmare } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { squash } from '../puppet.ts';
import { flashOf, idle, secondsIn, stepOf, type Figure } from './figure.ts';

const BIG_TERROR_SIZE = 1.45;
/** Room units covered by two steps. */
const SCUTTLE = 22;

const TERROR_FACE_BY_MODE: Record<Nightmare['mode'], string> = {
  roaming: TERROR_FACES.sly,
  resting: TERROR_FACES.sly,
  windingUp: TERROR_FACES.fierce,
  attacking: TERROR_FACES.fierce,
  startled: TERROR_FACES.sly,
  stunned: TERROR_FACES.dazed,
  flattened: TERROR_FACES.dazed,
};

function terrorStance(moment: Moment, terror: Nightmare, step: number) {
  const { mode } = terror;
  const seconds = secondsIn(terror);
  if (mode === 'roaming')
    return { flat: Math.cos(step * 2) * 0.05, lean: 0.06 + Math.sin(step) * 0.05, shift: 0 };
  if (mode === 'stunned')
    return { flat: wobble(seconds) * -0.25, lean: -0.35 * ease(seconds, 0.45, 0.1), shift: 0 };
  if (mode === 'windingUp') {
    const coil = ease(seconds, 0, 0.12) * 0.6 + ease(seconds, 0, TERROR.crouchSeconds) * 0.4;
    return {
      flat: coil * 0.3,
      lean: coil * 0.12,
      shift: -coil * (10 + idle(moment, terror, 50) * 2),
    };
  }
  if (mode === 'attacking') return { flat: 0.1, lean: (seconds / LEAP_SECONDS - 0.55) * 0.7, shift: 0 };
  return {
    flat: wobble(seconds) * 0.18 + idle(moment, terror, 5) * 0.035,
    lean: 0,
    shift: 0,
  };
}

export const drawTerror: Figure = (painter, moment, terror) => {
  const { context } = painter;
  const { mode, kind } = terror;
  const size = kind === 'bigTerror' ? BIG_TERROR_SIZE : 1;
  const step = stepOf(moment, terror, SCUTTLE * size);
  const { flat, lean, shift } = terrorStance(moment, terror, step);
  const part = (picture: string, x: number, y: number, alpha = 1) =>
    painter.sprite(picture, x * size, y * size, { size, alpha });

  if (mode === 'windingUp')
    painter.sprite(SIGNALS.glow, shift, -24 * size, { scaleX: size * (1 + flat * 2), scaleY: size });
  context.translate(shift, 0);
  context.rotate(lean);
  squash(painter, flat);
  if (mode === 'attacking') {
    painter.sprite(SIGNALS.glow, -34 * size, -28 * size, { scaleX: size * 1.5, scaleY: size * 0.6 });
    context.scale(1.2, 1);
  }
  if (kind === 'bigTerror') part(TERROR_PARTS.horns, 1, -50);
  part(TERROR_PARTS.body, 0, -31);
  for (const side of [-1, 1]) {
    const stride = mode === 'roaming' ? side : 0;
    const spread = mode === 'attacking' ? 25 : 14;
    part(
      TERROR_PARTS.foot,
      side * spread + Math.sin(step) * stride * 7,
      -5 - Math.max(Math.cos(step) * stride, 0) * 6,
    );
  }
  part(TERROR_FACE_BY_MODE[mode], 6, -31);
  part(TERROR_PARTS.flash, 0, -31, flashOf(terror));
};
