import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { GUARD_PARTS, SIGNALS, TERROR_FACES, TERROR_PARTS } from '../../art/characters/nightmares/index.ts';
import { GUARD } from '../../rules/nightmares/guard.ts';
import { isDazed } from '../../rules/nightmares/nightmares.ts';
import type { Nightmare } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { squash } from '../puppet.ts';
import { flashOf, idle, recoveryOf, secondsIn, stepOf, type Figure } from './figure.ts';

/** Room units covered by two steps. */
const MARCH = 30;
/** Its ears and tail stick out of its box, so that a near miss is a miss. */
const SIZE = 1.15;

/** `thrust` is how far out it holds its pillow, and `duck` how far it sinks behind it. */
function stanceOf(moment: Moment, guard: Nightmare, step: number) {
  const seconds = secondsIn(guard);
  switch (guard.mode) {
    case 'roaming':
      return { lean: Math.sin(step) * 0.05, thrust: 0, duck: Math.cos(step * 2) * 0.03 };
    case 'windingUp': {
      const brace = ease(seconds, 0, 0.15) * 0.6 + ease(seconds, 0, GUARD.braceSeconds) * 0.4;
      return { lean: -0.24 * brace + idle(moment, guard, 50) * 0.02, thrust: -8 * brace, duck: 0.12 * brace };
    }
    case 'attacking':
      return { lean: 0.22, thrust: 10, duck: 0.06 };
    case 'stunned':
      return { lean: -0.35 * ease(seconds, 0.45, 0.1), thrust: 0, duck: wobble(seconds) * -0.2 };
    default:
      return { lean: 0, thrust: 0, duck: idle(moment, guard, 5) * 0.025 };
  }
}

function faceOf(guard: Nightmare): string {
  if (isDazed(guard)) return TERROR_FACES.dazed;
  return guard.mode === 'windingUp' || guard.mode === 'attacking'
    ? GUARD_PARTS.faceCross
    : GUARD_PARTS.faceStern;
}

export const drawGuard: Figure = (painter, moment, guard) => {
  const { context } = painter;
  const { mode } = guard;
  const seconds = secondsIn(guard);
  const step = stepOf(moment, guard, MARCH);
  const { lean, thrust, duck } = stanceOf(moment, guard, step);
  const dent = wobble(moment.since('guardBlocked', guard));
  // Dazed, it lets its pillow fall flat, so that anyone can see that it is open.
  const drop = mode === 'stunned' ? ease(seconds, 0.45, 0.3) : 1 - recoveryOf(guard);
  const glance = mode === 'startled' ? ease(seconds, 0.1, 0.3) : 0;

  if (mode === 'windingUp') painter.sprite(SIGNALS.glow, 10, -44, { scaleX: 1.5 });
  if (mode === 'attacking') painter.sprite(SIGNALS.glow, -36, -40, { scaleX: 1.6, scaleY: 0.9 });
  context.scale(SIZE, SIZE);
  context.rotate(lean);
  squash(painter, duck);
  painter.sprite(GUARD_PARTS.tail, -36, -16, { angle: idle(moment, guard, 4) * 0.25 });
  painter.sprite(GUARD_PARTS.body, -8, -50);
  for (const side of [-1, 1]) {
    const stride = mode === 'roaming' || mode === 'attacking' ? side : 0;
    const lift = Math.max(Math.cos(step) * stride, 0) * 8;
    painter.sprite(TERROR_PARTS.foot, side * 13 - 8 + Math.sin(step) * stride * 8, -5 - lift);
  }
  painter.sprite(faceOf(guard), -5 - glance * 8, -74, { scaleX: glance > 0.5 ? -1 : 1, scaleY: 1 });
  painter.sprite(
    GUARD_PARTS.pillow,
    22 + thrust - dent * 6 + drop * 34,
    -35 + drop * 16 - Math.max(lean, 0) * 36,
    {
      angle: 0.06 + drop * 1.5,
      scaleX: 1 - dent * 0.35 - drop * 0.25,
      scaleY: 1 + dent * 0.15,
    },
  );
  painter.sprite(GUARD_PARTS.arm, -18 + thrust, -42, { angle: drop * 0.9 });
  painter.sprite(TERROR_PARTS.flash, -6, -48, { scaleX: 1, scaleY: 1.45, alpha: flashOf(guard) });
};
