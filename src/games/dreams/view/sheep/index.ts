import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { SEAT_MARKS } from '../../../../shell/seats/marks.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { nth } from '../../../../sim/lists.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import type { Sheep } from '../../art/characters/sheep.ts';
import { isRiding } from '../../rules/player/clouds.ts';
import { isOnHead } from '../../rules/together/heads.ts';
import { PASSAGE_SECONDS, SWING_HIT_SECONDS } from '../../rules/tuning.ts';
import { dipOf } from '../clouds.ts';
import type { SheepMoment } from '../moment.ts';
import { puppet, squash } from '../puppet.ts';
import { hasFainted, poseOf, secondsIntoSwing, WIND_UP_SECONDS, type Pose } from './pose.ts';

const HIP_Y = -22;
const MIDDLE_Y = -56;
const PILLOW_SHOULDER = { x: 16, y: -48 };
const ARM_LENGTH = 18;
const SAFETY_PULSES_A_SECOND = 2.5;
/** Above the nightcap. */
const MARK_HEIGHT = 90;
const SNORE_SECONDS = 1.6;

export function drawSheep(painter: Painter, moment: SheepMoment): void {
  const { context } = painter;
  const { player, sheep } = moment;
  const { level, passage } = moment.state;
  const cloud = level.clouds.find((each) => isRiding(player, each));
  const { x, y } = moment.placeOf(player);
  const pose = poseOf(moment);

  puppet(painter, { x, y: y + (cloud ? dipOf(moment, cloud) : 0) }, player.facing, () => {
    if (hasFainted(moment)) drawSnores(painter, moment, moment.since('fainted') % SNORE_SECONDS);
    else if (player.bubble?.isAsleep)
      drawSnores(painter, moment, moment.isMotionReduced ? 0.5 : moment.time % SNORE_SECONDS);
    if (passage) shrinkAway(painter, moment, passage.ticksLeft * TICK_SECONDS);
    else if (player.swing > 0) drawSmear(painter, sheep, secondsIntoSwing(moment));
    context.globalAlpha *= solidity(moment);
    context.scale(sheep.size, sheep.size);
    context.translate(0, -pose.hop);
    squash(painter, pose.squash);
    drawFigure(painter, sheep, pose);
  });
}

/** With two, one who has stopped or is in a bubble wears the mark of her seat, to be found by. */
export function drawSeatMark(painter: Painter, { player, state, placeOf }: SheepMoment): void {
  if (
    state.players.length === 1 ||
    state.passage ||
    state.players.some((other) => other !== player && isOnHead(other))
  )
    return;
  const { x, y } = placeOf(player);
  const alpha = player.bubble ? 1 : ease(player.idle * TICK_SECONDS, 1, 1.3);
  painter.sprite(nth(SEAT_MARKS, player.seat), x, y - MARK_HEIGHT - (player.bubble ? 12 : 0), {
    size: 0.58,
    alpha,
  });
}

/** He pulses while he is safe, but not until the wince has been seen. */
function solidity({ player, state: { passage } }: SheepMoment): number {
  if (passage || player.stagger > 0) return 1;
  return 0.87 + 0.13 * Math.cos(player.safety * TICK_SECONDS * SAFETY_PULSES_A_SECOND * FULL_CIRCLE);
}

function shrinkAway({ context }: Painter, moment: SheepMoment, secondsLeft: number): void {
  const gone = ease(secondsLeft, PASSAGE_SECONDS * (hasFainted(moment) ? 0.4 : 0.9), 0);
  context.translate(0, MIDDLE_Y);
  if (!moment.isMotionReduced) context.rotate(gone * gone * 2);
  context.scale(1 - gone, 1 - gone);
  context.translate(0, -MIDDLE_Y);
}

function drawSnores(
  painter: Painter,
  { sheep: { parts }, player: { facing } }: SheepMoment,
  seconds: number,
): void {
  for (const index of [0, 1, 2]) {
    const scale = ease(seconds - index * 0.08, 0, 0.12) * (0.7 + index * 0.25);
    // Flipped back, so that they are still Zs when he faces left.
    painter.sprite(parts.snore, 50 + index * 18, -92 - index * 22 - seconds * 30, {
      scaleX: scale * facing,
      scaleY: scale,
      alpha: ease(seconds, SNORE_SECONDS, SNORE_SECONDS / 2),
    });
  }
}

/** It follows the pillow over, and fills its box for as long as it hits. */
function drawSmear(painter: Painter, { parts }: Sheep, seconds: number): void {
  painter.sprite(parts.smear, 56, -70, {
    angle: seconds * 0.8,
    alpha: ease(seconds, WIND_UP_SECONDS / 2, WIND_UP_SECONDS) * ease(seconds, SWING_HIT_SECONDS + 0.05, 0.1),
  });
}

export function drawFigure(painter: Painter, sheep: Sheep, pose: Pose): void {
  const { parts } = sheep;
  const { context } = painter;
  drawLeg(painter, sheep, pose.hips, pose.farLift, pose.farLeg);
  drawLeg(painter, sheep, -pose.hips, pose.nearLift, pose.nearLeg);
  context.translate(0, HIP_Y);
  context.rotate(pose.lean);
  context.translate(0, -HIP_Y);
  // A tail, a cape or wings swing as his nightcap does.
  if (parts.back) painter.sprite(parts.back, -20, -52, { angle: pose.cap * 0.6 });
  painter.sprite(parts.body, -1, -42);
  if (parts.frill) painter.sprite(parts.frill, -1, -23);
  drawPillowArm(painter, sheep, pose);
  drawHead(painter, sheep, pose);
  // Raised, it reaches out past his cheek.
  const raised = ease(pose.arm, 2.6, 3.7);
  painter.sprite(parts.arm, -16 - raised * 9, -45 - raised * 6, {
    angle: pose.arm,
    scaleX: 1 + raised * 0.25,
    scaleY: 1,
  });
}

function drawPillowArm(
  painter: Painter,
  { parts }: Sheep,
  { handX, handY, pillow, pillowScale }: Pose,
): void {
  const fromHand = 19 * pillowScale;
  painter.sprite(parts.pillow, handX + Math.cos(pillow) * fromHand, handY + Math.sin(pillow) * fromHand, {
    angle: pillow,
    scaleX: pillowScale,
  });
  const [across, down] = [handX - PILLOW_SHOULDER.x, handY - PILLOW_SHOULDER.y];
  const angle = Math.atan2(down, across);
  // A short reach draws the arm back into his wool; a long one stretches it.
  const length = Math.max(Math.hypot(across, down), ARM_LENGTH);
  painter.sprite(parts.arm, handX - Math.cos(angle) * length, handY - Math.sin(angle) * length, {
    angle,
    scaleX: length / ARM_LENGTH,
    scaleY: 1,
  });
}

function drawHead(painter: Painter, { parts, eyes, mouths }: Sheep, pose: Pose): void {
  const { nod, ears, cap, gape } = pose;
  const { context } = painter;
  context.save();
  context.translate(3, -60);
  context.rotate(nod);
  context.translate(0, -19);
  painter.sprite(parts.ear, 23, -9, { angle: -ears * 0.7, scaleX: -0.8, scaleY: 0.9 });
  painter.sprite(parts.capTail, -13, -44, { angle: cap });
  painter.sprite(parts.head, 0, 0);
  painter.sprite(eyes[pose.eyes], 7, 0);
  painter.sprite(mouths[pose.mouth], 13, 14, { scaleX: gape });
  painter.sprite(parts.ear, -21, -7, { angle: ears });
  painter.sprite(parts.cap, 1, -20, { angle: -0.12 });
  if (parts.bow) painter.sprite(parts.bow, -21, -22, { angle: -0.55, scaleX: 0.8 });
  context.restore();
}

/** A leg slides out and lengthens as it kicks, or it would be lost in his wool. */
function drawLeg(painter: Painter, { parts }: Sheep, hipX: number, lift: number, angle: number): void {
  painter.sprite(parts.leg, hipX - 1 - angle * 9, HIP_Y - lift, {
    angle,
    scaleY: 1 + Math.abs(angle) * 0.25,
  });
}
