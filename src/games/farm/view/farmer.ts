import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Point } from '../../../sim/game.ts';
import { ease, lerp } from '../../../sim/math.ts';
import type { FarmerArt } from '../art/types.ts';
import { ACTS, commitment, POURING, type Act, type Stance } from './acting.ts';

export interface FarmerPose {
  art: FarmerArt;
  /** Her seat's, which floats over her hat while there are two. */
  mark?: string | undefined;
  /** The point between her feet. */
  x: number;
  y: number;
  facing: 1 | -1;
  /** 0 standing to 1 walking, eased by the caller. */
  walking: number;
  /** Footfalls so far, fractional. */
  steps: number;
  doing: 'nothing' | 'planting' | 'watering' | 'digging' | 'cheering' | 'shrugging';
  /** Seconds since it began. */
  since: number;
  time: number;
  /** Reduced motion: no idle sway. */
  isMotionReduced: boolean;
}

const HIP_Y = -32;
/** Everything above the legs is placed from the hips, which it leans about. */
const SHOULDER = { x: 18, y: -33 };
const FOREARM = 16;
/** How high each step lifts her. */
const BOUNCE = 7;
const NECK_Y = -42;
const ROSE_FROM_GRIP = { x: 40, y: 1 };

/** Where water leaves the can while watering, from her feet, facing right. */
export const SPOUT: Point = findSpout();

export function drawFarmer(painter: Painter, pose: FarmerPose): void {
  const { context } = painter;
  const { parts } = pose.art;
  const latest: Act | undefined = pose.doing === 'nothing' ? undefined : ACTS[pose.doing];
  const act = latest && pose.since < latest.seconds ? latest : undefined;
  const weight = act ? commitment(act, pose.since) : 0;
  const stance = stanceAt(pose, act, weight);
  // The hat and hair follow where she was a moment ago.
  const lag = (earlierJump(pose, act, weight) - stance.jump) * 0.5;

  painter.sprite(parts.shadow, pose.x, pose.y, { scaleX: 1 - stance.jump / 110 });
  context.save();
  context.translate(pose.x, pose.y - stance.jump);
  context.scale(pose.facing * (1 + stance.squash * 0.7), 1 - stance.squash);
  drawLegs(painter, pose, stance);
  context.translate(0, HIP_Y);
  context.rotate(stance.lean);
  painter.sprite(parts.body, 0, -20);
  drawHead(painter, pose, stance.nod, lag, weight > 0.3 ? act : undefined);
  drawArms(painter, pose.art, stance, act?.holds ?? 'can', weight);
  context.restore();
  if (pose.mark)
    painter.sprite(pose.mark, pose.x, pose.y - stance.jump - pose.art.height - 26, { size: 1.1 });
}

/** Her breath and walk, with the act blended over them. */
function stanceAt(pose: FarmerPose, act: Act | undefined, weight: number): Stance {
  const { walking, steps, time, since, isMotionReduced } = pose;
  const idle = isMotionReduced ? 0 : 1 - walking;
  const breath = Math.sin(time * 2.4) * idle;
  const swing = Math.cos(steps * Math.PI) * walking;
  const bounce = Math.abs(Math.sin(steps * Math.PI));
  const stance = {
    frontArm: 0.55 + walking * 0.2 - swing * 0.35 + breath * 0.03,
    frontForearm: 0.8 + walking * 0.3 - swing * 0.4,
    backArm: -0.5 + swing * 0.5 - walking * 0.15 - breath * 0.04,
    backForearm: -0.25 + swing * 0.8,
    lean: walking * 0.09,
    nod: Math.sin(time * 1.1) * idle * 0.035 + swing * 0.025 - walking * 0.05,
    canTip: Math.sin(steps * Math.PI) * walking * 0.18,
    shoulderLift: 0,
    stretch: 0,
    jump: bounce * walking * BOUNCE,
    squash: breath * 0.012 + (0.5 - bounce) * walking * 0.05,
  };
  if (!act) return stance;
  for (const [joint, acted] of Object.entries(act.stance(since)) as [keyof Stance, number][])
    stance[joint] = lerp(stance[joint], acted, weight);
  return stance;
}

/** How far off the ground she was a moment ago. */
function earlierJump({ walking, steps, since }: FarmerPose, act: Act | undefined, weight: number): number {
  const own = Math.abs(Math.sin((steps - 0.2) * Math.PI)) * walking * BOUNCE;
  return lerp(own, act?.stance(since - 0.05).jump ?? own, weight);
}

function drawLegs(painter: Painter, { art: { parts }, walking, steps }: FarmerPose, { jump }: Stance): void {
  const kick = ease(jump, 8, 36) * 0.5;
  for (const side of [1, -1]) {
    const stride = Math.cos(steps * Math.PI) * side * walking;
    const lift = Math.max(-Math.sin(steps * Math.PI) * side, 0) * walking * 6;
    painter.sprite(parts.leg, side * lerp(11, 5, walking) + stride * 7, HIP_Y - lift, {
      angle: -stride * 0.5 - side * kick,
    });
  }
}

function drawHead(painter: Painter, pose: FarmerPose, nod: number, lag: number, act: Act | undefined): void {
  const { context } = painter;
  const { walking, time } = pose;
  const { parts, eyes, mouths } = pose.art;
  const isBlinking = time % 3.7 > 3.57;
  // The hat may lift off her hair, but can hardly sink into it.
  const hatY = -27 - Math.max(lag, -1.5);
  const hat = { angle: -0.1 - walking * 0.06 - lag * 0.02 };

  context.save();
  context.translate(1, NECK_Y);
  context.rotate(nod);
  context.translate(0, -31);
  painter.sprite(parts.brim, 0, hatY, hat);
  for (const side of [-1, 1]) painter.sprite(parts.puff, side * 41 - walking * 2, -2 - lag * 1.3);
  painter.sprite(parts.head, 0, 0);
  painter.sprite(eyes[act?.eyes ?? (isBlinking ? 'shut' : 'open')], 7 + walking, 3);
  painter.sprite(mouths[act?.mouth ?? (walking > 0.5 ? 'grin' : 'smile')], 8 + walking, 20);
  painter.sprite(parts.hat, 0, hatY, hat);
  context.restore();
}

function drawArms(
  painter: Painter,
  { parts }: FarmerArt,
  stance: Stance,
  holds: Act['holds'],
  weight: number,
): void {
  const front = bendArm(1, stance.frontArm, stance.frontForearm, stance);
  const back = bendArm(-1, stance.backArm, stance.backForearm, stance);
  // The can shrinks into her hand before another tool grows out of it.
  const canScale = holds === 'can' ? 1 : 1 - ease(weight, 0, 0.6);
  const toolScale = ease(weight, 0.3, 1);

  if (canScale > 0) {
    const can = placeCan(front.hand, stance.canTip);
    painter.sprite(parts.can, can.x, can.y, { angle: stance.canTip, scaleX: canScale });
  }
  if (holds === 'trowel') {
    const angle = 0.55 - stance.frontForearm;
    painter.sprite(parts.trowel, front.hand.x, front.hand.y, { angle, scaleX: toolScale });
  }
  if (holds === 'pouch') {
    painter.sprite(parts.pouch, back.hand.x - 2, back.hand.y + 14, { scaleX: toolScale * 0.85 });
  }
  drawArm(painter, parts, front);
  drawArm(painter, parts, back);
}

function drawArm(
  painter: Painter,
  parts: FarmerArt['parts'],
  { side, shoulder, elbow, upper, lower, length }: ReturnType<typeof bendArm>,
): void {
  painter.sprite(parts.forearm, elbow.x, elbow.y, { angle: -lower, scaleX: side, scaleY: length / FOREARM });
  painter.sprite(parts.sleeve, shoulder.x, shoulder.y, { angle: -upper });
}

function bendArm(
  side: 1 | -1,
  upper: number,
  lower: number,
  { shoulderLift, stretch }: Pick<Stance, 'shoulderLift' | 'stretch'>,
) {
  const shoulder = { x: side * (SHOULDER.x + stretch * 0.2), y: SHOULDER.y - shoulderLift };
  const elbow = offset(shoulder, { x: 0, y: 13 + stretch * 0.3 }, -upper);
  const length = FOREARM + stretch * 0.5;
  return { side, upper, lower, length, shoulder, elbow, hand: offset(elbow, { x: 0, y: length }, -lower) };
}

/** Her hand slides back along the handle as she pours, which lifts the can clear of her body. */
function placeCan(hand: Point, tip: number): Point {
  const slide = ease(tip, 0.2, POURING.canTip);
  return { x: hand.x + slide * 15, y: hand.y - slide * 4 };
}

function findSpout(): Point {
  const { hand } = bendArm(1, POURING.frontArm, POURING.frontForearm, POURING);
  const rose = offset(placeCan(hand, POURING.canTip), ROSE_FROM_GRIP, POURING.canTip);
  return offset({ x: 0, y: HIP_Y }, rose, POURING.lean);
}

/** The point `by` away from `from`, once `by` is turned clockwise. */
function offset(from: Point, by: Point, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: from.x + by.x * cos - by.y * sin, y: from.y + by.x * sin + by.y * cos };
}
