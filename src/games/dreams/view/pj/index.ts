import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { PJ } from '../../art/characters/index.ts';
import { PASSAGE_SECONDS, SWING_HIT_SECONDS } from '../../rules/tuning.ts';
import { dipOf } from '../clouds.ts';
import type { Moment } from '../moment.ts';
import { puppet, squash } from '../puppet.ts';
import { hasFainted, poseOf, secondsIntoSwing, WIND_UP_SECONDS, type PJPose } from './pose.ts';

const HIP_Y = -22;
const MIDDLE_Y = -56;
const PILLOW_SHOULDER = { x: 16, y: -48 };
const ARM_LENGTH = 18;
const SAFETY_PULSES_A_SECOND = 2.5;

export function drawPJ(painter: Painter, moment: Moment): void {
  const { context } = painter;
  const {
    players: [player],
    level,
    passage,
  } = moment.state;
  const { footing } = player;
  const cloud = footing?.on === 'cloud' ? level.clouds.find(({ id }) => id === footing.id) : undefined;
  const { x, y } = moment.placeOf(player);
  const pose = poseOf(moment);

  puppet(painter, { x, y: y + (cloud ? dipOf(moment, cloud) : 0) }, player.facing, () => {
    if (hasFainted(moment)) drawSnores(painter, moment.since('fainted'), player.facing);
    if (passage) shrinkAway(painter, moment, passage.ticksLeft * TICK_SECONDS);
    else if (player.swing > 0) drawSmear(painter, secondsIntoSwing(moment));
    context.globalAlpha *= solidity(moment);
    context.translate(0, -pose.hop);
    squash(painter, pose.squash);
    drawFigure(painter, pose);
  });
}

/** He pulses while he is safe, but not until the wince has been seen. */
function solidity({
  state: {
    players: [player],
    passage,
  },
}: Moment): number {
  if (passage || player.stagger > 0) return 1;
  return 0.87 + 0.13 * Math.cos(player.safety * TICK_SECONDS * SAFETY_PULSES_A_SECOND * FULL_CIRCLE);
}

function shrinkAway({ context }: Painter, moment: Moment, secondsLeft: number): void {
  const gone = ease(secondsLeft, PASSAGE_SECONDS * (hasFainted(moment) ? 0.4 : 0.9), 0);
  context.translate(0, MIDDLE_Y);
  if (!moment.isMotionReduced) context.rotate(gone * gone * 2);
  context.scale(1 - gone, 1 - gone);
  context.translate(0, -MIDDLE_Y);
}

function drawSnores(painter: Painter, seconds: number, facing: 1 | -1): void {
  for (const index of [0, 1, 2]) {
    const scale = ease(seconds - index * 0.08, 0, 0.12) * (0.7 + index * 0.25);
    // Flipped back, so that they are still Zs when he faces left.
    painter.sprite(PJ.snore, 50 + index * 18, -92 - index * 22 - seconds * 30, {
      scaleX: scale * facing,
      scaleY: scale,
    });
  }
}

/** It follows the pillow over, and fills its box for as long as it hits. */
function drawSmear(painter: Painter, seconds: number): void {
  painter.sprite(PJ.smear, 56, -70, {
    angle: seconds * 0.8,
    alpha: ease(seconds, WIND_UP_SECONDS / 2, WIND_UP_SECONDS) * ease(seconds, SWING_HIT_SECONDS + 0.05, 0.1),
  });
}

function drawFigure(painter: Painter, pose: PJPose): void {
  const { context } = painter;
  drawLeg(painter, pose.hips, pose.farLift, pose.farLeg);
  drawLeg(painter, -pose.hips, pose.nearLift, pose.nearLeg);
  context.translate(0, HIP_Y);
  context.rotate(pose.lean);
  context.translate(0, -HIP_Y);
  painter.sprite(PJ.body, -1, -42);
  drawPillowArm(painter, pose);
  drawHead(painter, pose);
  // Raised, it reaches out past his cheek.
  const raised = ease(pose.arm, 2.6, 3.7);
  painter.sprite(PJ.arm, -16 - raised * 9, -45 - raised * 6, {
    angle: pose.arm,
    scaleX: 1 + raised * 0.25,
    scaleY: 1,
  });
}

function drawPillowArm(painter: Painter, { handX, handY, pillow, pillowScale }: PJPose): void {
  const fromHand = 19 * pillowScale;
  painter.sprite(PJ.pillow, handX + Math.cos(pillow) * fromHand, handY + Math.sin(pillow) * fromHand, {
    angle: pillow,
    scaleX: pillowScale,
  });
  const [across, down] = [handX - PILLOW_SHOULDER.x, handY - PILLOW_SHOULDER.y];
  const angle = Math.atan2(down, across);
  // A short reach draws the arm back into his wool; a long one stretches it.
  const length = Math.max(Math.hypot(across, down), ARM_LENGTH);
  painter.sprite(PJ.arm, handX - Math.cos(angle) * length, handY - Math.sin(angle) * length, {
    angle,
    scaleX: length / ARM_LENGTH,
    scaleY: 1,
  });
}

function drawHead(painter: Painter, { nod, ears, cap, eyes, mouth, gape }: PJPose): void {
  const { context } = painter;
  context.save();
  context.translate(3, -60);
  context.rotate(nod);
  context.translate(0, -19);
  painter.sprite(PJ.ear, 23, -9, { angle: -ears * 0.7, scaleX: -0.8, scaleY: 0.9 });
  painter.sprite(PJ.capTail, -13, -44, { angle: cap });
  painter.sprite(PJ.head, 0, 0);
  painter.sprite(eyes, 7, 0);
  painter.sprite(mouth, 13, 14, { scaleX: gape });
  painter.sprite(PJ.ear, -21, -7, { angle: ears });
  painter.sprite(PJ.cap, 1, -20, { angle: -0.12 });
  context.restore();
}

/** A leg slides out and lengthens as it kicks, or it would be lost in his wool. */
function drawLeg(painter: Painter, hipX: number, lift: number, angle: number): void {
  painter.sprite(PJ.leg, hipX - 1 - angle * 9, HIP_Y - lift, { angle, scaleY: 1 + Math.abs(angle) * 0.25 });
}
