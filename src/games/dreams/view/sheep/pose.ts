import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, lerp, FULL_CIRCLE } from '../../../../sim/math.ts';
import { isOnHead } from '../../rules/together/heads.ts';
import { FASTEST_FALL, JUMP_SPEED, RUN_SPEED, SWING_SECONDS } from '../../rules/tuning.ts';
import type { SheepMoment } from '../moment.ts';
import { ACTS, AT_REST, JOINTS, type Face, type Stance } from './stances.ts';

export interface Pose extends Stance, Face {}

type Blend = (act: Partial<Pose>, weight: number) => void;

/** Room units covered by two steps. */
const STRIDE = 84;
const YAWN = { every: 11, seconds: 1.7 };
const CHEER_SECONDS = 1.1;
export const WIND_UP_SECONDS = 0.07;
const BLOWS = [
  'nightmareHit',
  'nightmareBeaten',
  'shotBatted',
  'blockBroken',
  'pawBatted',
  'maskClanged',
  'maskCracked',
  'maskBroke',
] as const;

/** A pose at rest, and the way to blend an act over it. */
export function restingPose(): { pose: Pose; blend: Blend } {
  const pose: Pose = { ...AT_REST, eyes: 'sleepy', mouth: 'smile' };
  const blend: Blend = (act, weight) => {
    if (weight === 0) return;
    for (const joint of JOINTS) {
      const goal = act[joint];
      if (goal !== undefined) pose[joint] = lerp(pose[joint], goal, weight);
    }
    if (weight < 0.5) return;
    pose.eyes = act.eyes ?? pose.eyes;
    pose.mouth = act.mouth ?? pose.mouth;
  };
  return { pose, blend };
}

/** Starts from rest and blends each thing that he is doing over the last, the most urgent on top. */
export function poseOf(moment: SheepMoment): Pose {
  const { player } = moment;
  const { pose, blend } = restingPose();
  idle(moment, player.speedX === 0 && player.footing !== null, blend);
  blend(running(moment), Math.min(Math.abs(player.speedX) / RUN_SPEED, 1));
  if (player.bubble) blend(player.bubble.isAsleep ? ACTS.asleep : ACTS.cheering, 1);
  else if (player.footing) land(moment, pose);
  else fly(moment, blend);

  if (moment.state.players.some((other) => other !== player && isOnHead(other))) blend(ACTS.carrying, 1);

  const sinceKey = moment.since('keyFound');
  blend(ACTS.cheering, ease(sinceKey, 0, 0.1) * ease(sinceKey, CHEER_SECONDS + 0.2, CHEER_SECONDS));
  blend(ACTS.wincing, ease(moment.since('hurt'), 0.5, 0.25));
  blend(ACTS.flailing, ease(moment.since('bumped'), 0.5, 0.25));
  if (player.swing > 0) swing(secondsIntoSwing(moment), blend);
  if (hasFainted(moment)) blend(ACTS.asleep, ease(moment.since('fainted'), -0.05, 0.15));
  return pose;
}

/** The pillow hits from the first tick, so a swing that has met something is shown past its wind-up. */
export function secondsIntoSwing({ player, since }: SheepMoment): number {
  const seconds = SWING_SECONDS - player.swing * TICK_SECONDS;
  const hasMet = BLOWS.some((blow) => since(blow) <= since('swung'));
  return hasMet ? Math.max(seconds, WIND_UP_SECONDS) : seconds;
}

export function hasFainted({ player }: SheepMoment): boolean {
  return player.hearts === 0;
}

export function idle(
  { time, isMotionReduced }: Pick<SheepMoment, 'time' | 'isMotionReduced'>,
  isStill: boolean,
  blend: Blend,
): void {
  if (time % 3.4 > 3.24) blend({ eyes: 'shut' }, 1);
  if (isMotionReduced) return;
  const [breath, late] = [Math.sin(time * 2.4), Math.sin(time * 2.4 - 0.9)];
  blend({ squash: breath * 0.022, nod: late * 0.035, cap: late * 0.08, handY: AT_REST.handY + late }, 1);

  const untilRested = YAWN.every - (time % YAWN.every);
  if (isStill)
    blend(ACTS.yawning, ease(untilRested, YAWN.seconds, YAWN.seconds - 0.5) * ease(untilRested, 0, 0.4));
}

function running({ player, placeOf }: SheepMoment): Partial<Pose> {
  const phase = ((placeOf(player).x * player.facing) / STRIDE) * FULL_CIRCLE;
  const [reach, pass] = [Math.sin(phase), Math.cos(phase)];
  // He bounces twice a stride, and whatever dangles follows a little late.
  const late = Math.cos(phase * 2 - 1.3);
  return {
    hop: Math.abs(reach) * 6,
    squash: Math.cos(phase * 2) * 0.045,
    lean: 0.15,
    nod: late * 0.04 - 0.08,
    hips: 2,
    nearLeg: -reach * 1.05,
    farLeg: reach * 1.05,
    nearLift: Math.max(pass, 0) * 6,
    farLift: Math.max(-pass, 0) * 6,
    arm: 1.6 + reach * 1,
    handY: -48 + late * 3,
    pillow: -0.75 + late * 0.14,
    cap: 0.3 - late * 0.28,
    ears: 0.15 - late * 0.35,
  };
}

function fly({ player, time }: SheepMoment, blend: Blend): void {
  const flap = Math.sin(time * 24);
  blend(ACTS.tucked, 1);
  blend(ACTS.rising, ease(-player.speedY, 60, JUMP_SPEED * 0.8));
  blend(ACTS.dropping, ease(player.speedY, 60, 380));
  blend(
    {
      ...ACTS.flailing,
      nearLeg: flap * 0.8,
      farLeg: -flap * 0.8,
      arm: 3.7 + flap * 0.5,
      cap: 0.95 + flap * 0.12,
    },
    ease(player.speedY, FASTEST_FALL * 0.8, FASTEST_FALL),
  );
}

function land({ since }: SheepMoment, pose: Pose): void {
  const age = Math.min(since('landed'), since('cloudSummoned'), since('cloudHooked'));
  const knock = wobble(age);
  pose.squash += knock * (knock > 0 ? 0.24 : 0.12);
  pose.cap -= wobble(age - 0.04) * 0.45;
  pose.ears -= wobble(age - 0.04) * 0.5;
}

/** The pillow is behind his head on the first frame, and comes over the top. */
function swing(seconds: number, blend: Blend): void {
  const hold = ease(seconds, SWING_SECONDS, SWING_SECONDS * 0.6);
  const wound = seconds / WIND_UP_SECONDS;
  if (wound < 1) {
    blend(ACTS.windingUp, 1);
    blend(ACTS.overhead, ease(wound, 0.4, 0.7));
  }
  blend(ACTS.striking, ease(wound, 0.7, 1) * hold);
  blend(ACTS.followingThrough, ease(seconds, WIND_UP_SECONDS, 0.16) * hold);
}
