import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { MASK_SECONDS, secondsOf } from '../../rules/boss/boss.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';

/** With each crack her colours grow fiercer, and her mane longer and quicker. */
const TEMPERS = [
  { rim: '#9fb4ff', fur: '#1d1445', eyes: '#9ff0ff', reach: 0.86, pace: 1.4 },
  { rim: '#f08ce0', fur: '#2c0c44', eyes: '#ff9cd0', reach: 0.9, pace: 2.2 },
  { rim: '#ffa05e', fur: '#2c0c2c', eyes: '#ffb347', reach: 0.95, pace: 3.4 },
] as const;

type Temper = (typeof TEMPERS)[number];

/** Left and right. */
export const SIDES = [-1, 1] as const;

/** How she holds herself at one moment. `roar`, `droop`, `yawn` and `wince` run from 0 to 1. */
export interface Bearing {
  temper: Temper;
  /** Seconds with the mask in this state. Means nothing while it is guarded. */
  seconds: number;
  /** The clock for decorative movement, which stands still when calm. */
  drift: number;
  /** How far below her place she is. */
  sunk: number;
  /** From -1 to 1. */
  breath: number;
  roar: number;
  droop: number;
  /** The share that is left of the time that the mask stays open. */
  timeLeft: number;
  yawn: number;
  wince: number;
}

/** Eases up to 1 and back between two times, taking `edge` seconds each way. */
function swell(seconds: number, from: number, to: number, edge: number): number {
  return ease(seconds, from, from + edge) - ease(seconds, to - edge, to);
}

export function bearingOf({ state, time, isMotionReduced }: Moment, { mask, ticks }: Boss): Bearing {
  const seconds = ticks * TICK_SECONDS;
  const { cracks } = state.progress;
  // After a crack she is already up, and only roars.
  const isRising = mask === 'waking' && cracks === 0 && !isMotionReduced;
  const isOpen = mask === 'open';
  const openSeconds = secondsOf(state, 'open');
  const isHurt = mask === 'reeling' || mask === 'broken';
  const drift = isMotionReduced ? 0 : time;
  return {
    temper: TEMPERS[cracks] ?? TEMPERS[2],
    seconds,
    drift,
    breath: Math.sin(drift * 1.5),
    sunk: isRising ? lerp(330, 0, 1 - (1 - Math.min(seconds / 0.9, 1)) ** 3) : 0,
    roar: mask === 'waking' ? swell(seconds, 0.3, 2.5, 0.4) : 0,
    droop: isOpen ? swell(seconds, 0, openSeconds, 0.5) : 0,
    timeLeft: 1 - seconds / openSeconds,
    yawn: isOpen ? swell(seconds % 3.4, 0.2, 2.2, 0.8) : 0,
    wince: isHurt ? 1 - ease(seconds, 0.9, MASK_SECONDS.reeling) : 0,
  };
}
