import { wobble } from '../../../../runtime/canvas/wobble.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, lerp } from '../../../../sim/math.ts';
import { MASK_SECONDS, secondsOf } from '../../rules/boss/boss.ts';
import { ENTRANCE, RALLY_SECONDS } from '../../rules/boss/scenes.ts';
import type { Boss } from '../../rules/state.ts';
import type { Moment } from '../moment.ts';
import { guiseOf, type Guise, type Temper } from './guises.ts';

/** Left and right. */
export const SIDES = [-1, 1] as const;

/** From the middle of her mask to the tips of her ears, and to where the floor hides her nose. */
const EARS = 130;
const PEERING = 34;
/** How far a crack makes her sag. */
const SAG = 46;

/** How she holds herself at one moment. `roar`, `droop`, `yawn`, `wince`, `flinch` and `gloom` run from 0 to 1. */
export interface Bearing {
  guise: Guise;
  temper: Temper;
  /** Seconds with the mask in this state. Means nothing while it is guarded. */
  seconds: number;
  /** The clock for decorative movement, which stands still when calm. */
  drift: number;
  /** How far below her place the floor is, and she is. */
  floor: number;
  sunk: number;
  /** When calm, she fades in where she would rise. */
  presence: number;
  /** From -1 to 1. */
  breath: number;
  roar: number;
  droop: number;
  /** The share that is left of the time that the mask stays open. */
  timeLeft: number;
  yawn: number;
  wince: number;
  /** As a piece is knocked off her ring. */
  flinch: number;
  /** The lair darkens before each phase. */
  gloom: number;
}

/** Eases up to 1 and back between two times, taking `edge` seconds each way. */
export function swell(seconds: number, from: number, to: number, edge: number): number {
  return ease(seconds, from, from + edge) - ease(seconds, to - edge, to);
}

function sunkAt({ mask }: Boss, seconds: number, floor: number): number {
  if (mask === 'reeling')
    return SAG * (ease(seconds, 0.3, 1) - ease(seconds, RALLY_SECONDS + 0.4, MASK_SECONDS.reeling));
  if (mask !== 'entering') return 0;
  const peering = lerp(floor + EARS, floor - PEERING, ease(seconds, ENTRANCE.peer, ENTRANCE.peer + 0.5));
  const jolt = ENTRANCE.slaps.reduce((sum, at) => sum + (seconds > at ? 8 * wobble(seconds - at) : 0), 0);
  return lerp(peering + jolt, 0, ease(seconds, ENTRANCE.rise, MASK_SECONDS.entering));
}

function gloomAt({ mask }: Boss, seconds: number): number {
  if (mask === 'entering') return ease(seconds, 0, 0.7);
  if (mask === 'reeling') return ease(seconds, RALLY_SECONDS - 0.4, MASK_SECONDS.reeling - 0.3);
  return mask === 'waking' ? ease(seconds, 0.6, 0) : 0;
}

export function bearingOf({ state, time, since, isMotionReduced }: Moment, boss: Boss): Bearing {
  const { mask } = boss;
  const seconds = boss.ticks * TICK_SECONDS;
  const guise = guiseOf(state);
  const floor = state.level.room.sections[0].checkpoint.y - boss.y;
  const isOpen = mask === 'open';
  const openSeconds = secondsOf(state, 'open');
  const isHurt = mask === 'reeling' || mask === 'broken';
  const drift = isMotionReduced ? 0 : time;
  const outcry = mask === 'waking' ? swell(seconds, 0, 1.5, 0.25) : 0;
  // Her new colours come with the roar.
  const phase = state.progress.cracks - (mask === 'reeling' ? 1 : 0);
  return {
    guise,
    temper: guise.tempers[phase] ?? guise.tempers[2],
    seconds,
    drift,
    breath: Math.sin(drift * 1.5),
    floor,
    sunk: isMotionReduced ? 0 : sunkAt(boss, seconds, floor),
    presence: isMotionReduced && mask === 'entering' ? ease(seconds, ENTRANCE.peer, ENTRANCE.rise) : 1,
    roar: outcry * guise.fury,
    droop: isOpen ? swell(seconds, 0, openSeconds, 0.5) : 0,
    timeLeft: 1 - seconds / openSeconds,
    yawn: isOpen ? swell(seconds % 3.4, 0.2, 2.2, 0.8) : outcry * (1 - guise.fury),
    wince: isHurt ? 1 - ease(seconds, RALLY_SECONDS, MASK_SECONDS.reeling - 0.2) : 0,
    flinch: ease(since('pieceKnocked'), 0.55, 0.25),
    gloom: gloomAt(boss, seconds) * lerp(0.35, 1, guise.fury),
  };
}
