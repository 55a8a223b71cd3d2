import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE, lerp } from '../../../../sim/math.ts';
import { CLOUD_SECONDS, CLOUD_WARNING_SECONDS } from '../../rules/tuning.ts';
import type { Lamp } from '../../rules/woods/light.ts';
import { flightOf, mothsIn } from '../../rules/woods/moths.ts';
import { LIGHT, MOTH } from '../../rules/woods/tuning.ts';
import type { Moment } from '../moment.ts';

export interface Beam extends Lamp {
  /** From 0 to 1. */
  strength: number;
}

const SPREAD_SECONDS = 0.18;

/** A lamp that is about to go out dims, with two slow throbs. */
export function strengthWith(secondsLeft: number, warning: number, { isMotionReduced }: Moment): number {
  const spent = 1 - Math.min(secondsLeft / warning, 1);
  const throb = isMotionReduced ? 0 : (1 - Math.cos(spent * 2 * FULL_CIRCLE)) / 2;
  return (1 - spent * 0.45 - throb * 0.15) * ease(secondsLeft, 0, 0.12);
}

/** The light of each cloud and moth, as far as the rules have it reach. */
export function beamsOf(moment: Moment): Beam[] {
  const { level } = moment.state;
  const spread = (age: number) => lerp(0.4, 1, ease(age, 0, SPREAD_SECONDS));
  const beams = level.clouds.map((cloud): Beam => {
    const left = cloud.ticksLeft * TICK_SECONDS;
    const age = cloud.isHooked ? moment.since('cloudHooked', cloud) / 2 : CLOUD_SECONDS - left;
    return {
      ...moment.placeOf(cloud),
      radius: (cloud.isHooked ? LIGHT.hooked : LIGHT.cloud) * spread(age),
      strength: strengthWith(left, CLOUD_WARNING_SECONDS, moment),
    };
  });
  mothsIn(level.room).forEach((moth, index) => {
    const { x, y, shining } = flightOf(level, moth, index, moment.levelTicks);
    if (shining === 0) return;
    const radius = LIGHT.moth * spread(moment.since('mothWoken', moth));
    beams.push({ x, y, radius, strength: strengthWith(shining, MOTH.warningSeconds, moment) });
  });
  return beams;
}
