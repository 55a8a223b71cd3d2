import { dial, ink } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { ease } from '../../../../sim/math.ts';
import { DRONE_EYES, DRONE_PARTS, SHOTS, SIGNALS } from '../../art/characters/nightmares/index.ts';
import { DRONE } from '../../rules/nightmares/drone.ts';
import { isDazed } from '../../rules/nightmares/nightmares.ts';
import type { Nightmare } from '../../rules/state.ts';
import { flashOf, secondsIn, type Figure } from './figure.ts';

export const drawDrone: Figure = (painter, moment, drone) => {
  const { context } = painter;
  const { time, isMotionReduced } = moment;
  const { mode, id } = drone;
  const seconds = secondsIn(drone);
  const charge = mode === 'windingUp' ? Math.min(seconds / DRONE.windUpSeconds, 1) : 0;
  const recoil = mode === 'resting' && moment.since('shotFired', drone) < 1 ? wobble(seconds) : 0;
  const beat = time * 13 + id;

  if (mode === 'windingUp') drawCharge(painter, charge);
  context.translate(-recoil * 12, isMotionReduced ? 0 : Math.sin(beat - 1) * 2);
  if (isDazed(drone)) context.rotate(-0.5 * wobble(seconds * 0.6));
  // It rings like the alarm clock that it is.
  else context.rotate(isMotionReduced ? 0 : 0.07 + Math.sin(seconds * 45) * charge * 0.12);
  context.scale(1 + charge * 0.22, 1 + charge * 0.22);

  const flap = isDazed(drone) ? -0.8 : Math.sin(beat) * 0.55 * (1 - charge) + charge * 0.3 - 0.1;
  for (const side of [-1, 1])
    painter.sprite(DRONE_PARTS.wing, side * 22, 2, { angle: -side * flap, scaleX: -side, scaleY: 1 });
  painter.sprite(DRONE_PARTS.body, 0, 0);
  painter.sprite(eyeOf(drone), 0, 0);
  painter.sprite(SHOTS.spiky, 0, 0, { scaleX: ease(charge, 0.65, 1) * 0.8 });
  painter.sprite(DRONE_PARTS.flash, 0, 0, { alpha: flashOf(drone) });
};

export function eyeOf(flier: Nightmare): string {
  if (isDazed(flier)) return DRONE_EYES.dazed;
  return flier.mode === 'windingUp' || flier.mode === 'attacking' ? DRONE_EYES.glaring : DRONE_EYES.drowsy;
}

/** A glow that swells, and a ring that runs round like a clock's hand and closes as it fires. */
function drawCharge(painter: Painter, charge: number): void {
  const { context } = painter;
  painter.sprite(SIGNALS.glow, 0, 0, { scaleX: 1.2 + charge * 1.1, alpha: 0.5 + charge });
  dial(context, 0, 0, 58, charge);
  ink(context, '#ffe9f4', 6);
}
