import type { Painter } from '../../../runtime/canvas/painter.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { ease, lerp, FULL_CIRCLE } from '../../../sim/math.ts';
import { CLOUD_FACES, PJ } from '../art/characters/index.ts';
import { sheepAt } from '../art/characters/sheep.ts';
import { isRiding, nextToGo } from '../rules/player/clouds.ts';
import type { Cloud } from '../rules/state.ts';
import { CLOUD_SECONDS, CLOUD_WARNING_SECONDS } from '../rules/tuning.ts';
import type { Moment, SheepMoment } from './moment.ts';
import { isInView, puppet, squash } from './puppet.ts';

/** From where he stands to the middle of the picture, so that his hooves sink into the fluff. */
const MIDDLE_Y = 22;
const WARNING_PULSES_A_SECOND = 2.5;

export function drawClouds(painter: Painter, moment: Moment): void {
  const { level, players } = moment.state;
  // It matters only to one whose clouds can be pushed off a hook.
  const oldest = players.map((player) => (player.care.pinsClouds ? undefined : nextToGo(level, player)));
  for (const cloud of level.clouds) {
    const { x, y } = moment.placeOf(cloud);
    if (!isInView(moment, cloud)) continue;
    puppet(painter, { x, y: y + dipOf(moment, cloud) }, 1, () =>
      drawCloud(painter, moment, cloud, oldest.includes(cloud)),
    );
  }
}

/** How far a cloud has sunk under him, in room units. He is drawn sunk with it. */
export function dipOf(moment: Moment, cloud: Cloud): number {
  const rider = moment.state.players.find((player) => isRiding(player, cloud));
  if (!rider) return 2 * wobble(moment.since('jumped', cloud));
  const age = Math.min(moment.since('landed', undefined, rider.seat), ageOf(moment, cloud));
  return 2 * ease(age, 0, 0.05) + 6 * Math.exp(-age * 7) * Math.sin(age * 18);
}

/** A hooked cloud's countdown never starts. */
function ageOf({ since }: Moment, cloud: Cloud): number {
  return cloud.isHooked ? since('cloudHooked', cloud) : CLOUD_SECONDS - cloud.ticksLeft * TICK_SECONDS;
}

function drawCloud(painter: Painter, moment: Moment, cloud: Cloud, isNextToGo: boolean): void {
  const { context } = painter;
  const { time, isMotionReduced } = moment;
  const { clouds } = sheepAt(cloud.seat ?? 0);
  const age = ageOf(moment, cloud);
  const fading = Math.max(CLOUD_WARNING_SECONDS - cloud.ticksLeft * TICK_SECONDS, 0);
  const spent = fading / CLOUD_WARNING_SECONDS;
  const pulse = (1 - Math.cos(fading * WARNING_PULSES_A_SECOND * FULL_CIRCLE)) / 2;
  const grown = 1 - wobble(age) * 0.35;

  // It holds him over its whole width to the end, so it thins more than it narrows.
  context.scale(grown * lerp(1, 0.84, spent), grown * lerp(1, 0.68, spent));
  squash(
    painter,
    dipOf(moment, cloud) * 0.012 + (isMotionReduced ? 0 : Math.sin(time * 2 + cloud.id) * 0.015),
  );
  context.globalAlpha *= 1 - spent * 0.12 - pulse * 0.28;
  painter.sprite(cloud.isHooked ? clouds.hooked : clouds.loose, 0, MIDDLE_Y);
  painter.sprite(faceOf(cloud, fading > 0 || isNextToGo, time), 0, MIDDLE_Y + 3);

  const drift = isMotionReduced ? 0.5 : (time * 0.8) % 1;
  const alpha = ease(drift, 0, 0.15) * ease(drift, 1, 0.85);
  if (isNextToGo) painter.sprite(clouds.sweat, 50, 4 + drift * 14, { scaleX: 1.2, alpha });
  else if (cloud.isHooked)
    painter.sprite(PJ.snore, 66 + drift * 12, -12 - drift * 24, { scaleX: 0.5 + drift * 0.4, alpha });
}

function faceOf({ isHooked, id }: Cloud, isWorried: boolean, time: number): string {
  if (isWorried) return CLOUD_FACES.worried;
  return isHooked || (time + id * 0.7) % 3 > 2.85 ? CLOUD_FACES.asleep : CLOUD_FACES.content;
}

/** One of the small clouds that trail him, one for each that he has left. */
export function drawFollower(
  painter: Painter,
  { time, isMotionReduced, sheep }: SheepMoment,
  place: Point,
  index: number,
): void {
  const sway = isMotionReduced ? 0 : Math.sin(time * 2.6 - index * 1.1);
  puppet(painter, { x: place.x, y: place.y + sway * 1.5 }, 1, () => {
    painter.sprite(sheep.clouds.follower, 0, 0, { size: 1.35, angle: sway * 0.07, scaleY: 1 + sway * 0.04 });
  });
}
