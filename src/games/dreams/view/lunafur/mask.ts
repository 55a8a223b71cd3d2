import { dial, ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import type { Point } from '../../../../sim/game.ts';
import { clamp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/index.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import { quarryOf } from '../../rules/boss/boss.ts';
import { RING_RADIUS } from '../../rules/boss/ring.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { SIDES, type Bearing } from './bearing.ts';

// Everything here is drawn about the middle of the mask.

const PALE_GOLD = '#fff3b8';

export function strokeRing(
  { context }: Painter,
  radius: number,
  width: number,
  colour: string,
  alpha: number,
  share = 1,
): void {
  if (alpha <= 0) return;
  context.save();
  context.globalAlpha *= alpha;
  dial(context, 0, 0, radius, share);
  ink(context, colour, width);
  context.restore();
}

/** They lie behind the mask, whose holes give them their shape. */
function drawEyes(
  { context }: Painter,
  { guise, temper, droop, yawn, wince, flinch, roar }: Bearing,
  toPlayer: Point,
): void {
  const shut = Math.max(0.66 * droop, yawn, wince, flinch);
  const look = { x: clamp(toPlayer.x / 36, -6, 6), y: clamp(toPlayer.y / 110, -3, 2) };
  context.fillStyle = temper.eyes;
  context.fillRect(-48, -18, 96, 28);
  for (const side of SIDES) {
    const x = 28 * side + look.x;
    context.fillStyle = '#1c1030';
    context.beginPath();
    context.ellipse(x, look.y - 3, guise.pupil - 2 * roar, Math.max(guise.pupil, 8), 0, 0, FULL_CIRCLE);
    context.fill();
    context.fillStyle = '#fff';
    context.beginPath();
    context.arc(x - guise.pupil / 2.5, look.y - 6, guise.pupil / 2.6, 0, FULL_CIRCLE);
    context.fill();
  }
  context.fillStyle = '#b6a6f2';
  context.fillRect(-48, -18, 96, 22 * shut);
  context.fillStyle = PLUM;
  context.fillRect(-48, -21 + 22 * shut, 96, 3 + 7 * shut ** 6);
}

export function drawMask(painter: Painter, { state, placeOf }: Moment, boss: Boss, bearing: Bearing): void {
  const player = placeOf(quarryOf(state, boss));
  const gape = Math.max(bearing.roar, 0.85 * bearing.yawn, 0.4 * bearing.wince, 0.4 * bearing.flinch);
  // Her head tilts or swells with each of these, and is otherwise a plain copy.
  const pose = { isUnsmoothed: bearing.roar + bearing.droop + bearing.wince + bearing.flinch === 0 };
  const { jaw, mask, cracksOne, cracksTwo } = bearing.guise.parts;
  painter.sprite(jaw, 0, 35 + 35 * gape, pose);
  drawEyes(painter, bearing, { x: player.x - boss.x, y: player.y - boss.y });
  painter.sprite(mask, 0, 0, pose);
  const { cracks } = state.progress;
  if (cracks > 0) painter.sprite(cracks === 1 ? cracksOne : cracksTwo, 0, 0, pose);
}

/** The golden invitation to strike, in a ring that runs down with the time left. */
export function drawHalo(painter: Painter, { drift, droop, timeLeft }: Bearing): void {
  if (droop === 0) return;
  painter.sprite(LUNAFUR.halo, 0, 0, {
    alpha: droop * (0.9 + 0.1 * Math.sin(drift * 5)),
    isUnsmoothed: true,
  });
  strokeRing(painter, RING_RADIUS, 15, PLUM, droop);
  strokeRing(painter, RING_RADIUS, 9, PALE_GOLD, droop, timeLeft);
}

/** Rings of sound from a roar, and stars that circle a sore head. */
export function drawOutcry(painter: Painter, { isMotionReduced }: Moment, bearing: Bearing): void {
  const { roar, wince, seconds, drift, temper } = bearing;
  if (roar > 0 && !isMotionReduced)
    for (const lag of [0, 0.5]) {
      const spread = (seconds * 1.1 + lag) % 1;
      strokeRing(painter, 110 + 380 * spread, 12 - 9 * spread, temper.rim, 0.7 * roar * (1 - spread));
    }
  if (wince === 0) return;
  for (let star = 0; star < 5; star++) {
    const angle = drift * 4 + (star * FULL_CIRCLE) / 5;
    painter.sprite(EFFECTS.spark, 88 * Math.cos(angle), 16 * Math.sin(angle) - 64, {
      alpha: wince,
    });
  }
}
