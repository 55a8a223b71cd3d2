import { dial, ink } from '../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { ease, FULL_CIRCLE } from '../../../sim/math.ts';
import {
  DRONE_EYES,
  DRONE_PARTS,
  SHOTS,
  SIGNALS,
  TERROR_FACES,
  TERROR_PARTS,
} from '../art/characters/index.ts';
import { DRONE, TERROR } from '../rules/nightmares/nightmares.ts';
import type { Nightmare } from '../rules/state.ts';
import type { Moment } from './moment.ts';
import { squash } from './puppet.ts';

const BIG_TERROR_SIZE = 1.45;
/** Room units covered by two steps. */
const SCUTTLE = 22;

const TERROR_FACE_BY_MODE: Record<Nightmare['mode'], string> = {
  roaming: TERROR_FACES.sly,
  resting: TERROR_FACES.sly,
  windingUp: TERROR_FACES.fierce,
  attacking: TERROR_FACES.fierce,
  stunned: TERROR_FACES.dazed,
};

/** Pale at the blow and through its freeze, then gone. */
function flashOf({ mode, ticks }: Nightmare): number {
  return mode === 'stunned' ? ease(ticks * TICK_SECONDS, 0.12, 0.03) : 0;
}

function terrorStance({ time, isMotionReduced }: Moment, { mode, ticks, id }: Nightmare, step: number) {
  const seconds = ticks * TICK_SECONDS;
  if (mode === 'roaming')
    return { flat: Math.cos(step * 2) * 0.05, lean: 0.06 + Math.sin(step) * 0.05, shift: 0 };
  if (mode === 'stunned')
    return { flat: wobble(seconds) * -0.25, lean: -0.35 * ease(seconds, 0.45, 0.1), shift: 0 };
  if (mode === 'windingUp') {
    const coil = ease(seconds, 0, 0.12) * 0.6 + ease(seconds, 0, TERROR.crouchSeconds) * 0.4;
    return {
      flat: coil * 0.3,
      lean: coil * 0.12,
      shift: -coil * (10 + (isMotionReduced ? 0 : Math.sin(seconds * 50) * 2)),
    };
  }
  if (mode === 'attacking')
    return { flat: 0.1, lean: (seconds / TERROR.lungeSeconds - 0.55) * 0.7, shift: 0 };
  return {
    flat: wobble(seconds) * 0.18 + (isMotionReduced ? 0 : Math.sin(time * 5 + id) * 0.035),
    lean: 0,
    shift: 0,
  };
}

/** Drawn from the point under it, facing right. */
export function drawTerror(painter: Painter, moment: Moment, terror: Nightmare): void {
  const { context } = painter;
  const { mode, kind, facing } = terror;
  const size = kind === 'bigTerror' ? BIG_TERROR_SIZE : 1;
  const step = ((moment.placeOf(terror).x * facing) / (SCUTTLE * size)) * FULL_CIRCLE;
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
  part(TERROR_PARTS.flash, 0, -31, flashOf(terror) * 0.85);
}

/** Drawn from its middle, facing right. */
export function drawDrone(painter: Painter, moment: Moment, drone: Nightmare): void {
  const { context } = painter;
  const { time, isMotionReduced } = moment;
  const { mode, id } = drone;
  const seconds = drone.ticks * TICK_SECONDS;
  const charge = mode === 'windingUp' ? Math.min(seconds / DRONE.windUpSeconds, 1) : 0;
  const recoil = mode === 'resting' && moment.since('shotFired', drone) < 1 ? wobble(seconds) : 0;
  const beat = time * 13 + id;

  if (mode === 'windingUp') drawCharge(painter, charge);
  context.translate(-recoil * 12, isMotionReduced ? 0 : Math.sin(beat - 1) * 2);
  if (mode === 'stunned') context.rotate(-0.5 * wobble(seconds * 0.6));
  // It rings like the alarm clock that it is.
  else context.rotate(isMotionReduced ? 0 : 0.07 + Math.sin(seconds * 45) * charge * 0.12);
  context.scale(1 + charge * 0.22, 1 + charge * 0.22);

  const flap = mode === 'stunned' ? -0.8 : Math.sin(beat) * 0.55 * (1 - charge) + charge * 0.3 - 0.1;
  for (const side of [-1, 1])
    painter.sprite(DRONE_PARTS.wing, side * 22, 2, { angle: -side * flap, scaleX: -side, scaleY: 1 });
  painter.sprite(DRONE_PARTS.body, 0, 0);
  painter.sprite(eyeOf(drone), 0, 0);
  painter.sprite(SHOTS.spiky, 0, 0, { scaleX: ease(charge, 0.65, 1) * 0.8 });
  painter.sprite(DRONE_PARTS.flash, 0, 0, { alpha: flashOf(drone) * 0.85 });
}

function eyeOf({ mode }: Nightmare): string {
  if (mode === 'stunned') return DRONE_EYES.dazed;
  return mode === 'windingUp' ? DRONE_EYES.glaring : DRONE_EYES.drowsy;
}

/** A glow that swells, and a ring that runs round like a clock's hand and closes as it fires. */
function drawCharge(painter: Painter, charge: number): void {
  const { context } = painter;
  painter.sprite(SIGNALS.glow, 0, 0, { scaleX: 1.2 + charge * 1.1, alpha: 0.5 + charge });
  dial(context, 0, 0, 58, charge);
  ink(context, '#ffe9f4', 6);
}
