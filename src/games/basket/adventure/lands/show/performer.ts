import { createRecentEvents } from '../../../../../runtime/canvas/recent-events.ts';
import { wobble } from '../../../../../runtime/canvas/wobble.ts';
import type { Point } from '../../../../../sim/game.ts';
import { clamp, ease, FULL_CIRCLE } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureEvent } from '../../rules/events.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { clockOf } from '../land.ts';
import type { Act, Side, Stance } from './act.ts';
import { arch, handAt, swingAt, type Hand } from './hands.ts';

export type Mood = 'calm' | 'glad' | 'sorry' | 'cheeky' | 'proud' | 'bowing';

/** How a set piece's star is in one frame. Each figure shows as much of it as suits. Shares run from 0 to 1. */
export interface Manner extends Required<Stance> {
  /** The stop's clock. */
  seconds: number;
  isOver: boolean;
  /** For what moves all the time. It stands still under reduced motion. */
  time: number;
  /** From 0, as small as the backdrop's creatures, to 1. */
  entrance: number;
  /** How many parts have begun, and how long ago the last did. */
  part: number;
  sincePart: number;
  mood: Mood;
  /** How far into the mood's gesture she is. */
  gesture: number;
  isBlinking: boolean;
  /** From -1 to 1, toward the first basket. */
  gaze: number;
  /** How fast she is travelling: to the left below 0, and at a gallop at 1. */
  rush: number;
  /** A hop of joy at a catch. */
  cheer: number;
  /** A start when a basket is hit, which rings either way. */
  fright: number;
  /** A smaller one, at any change of mood. */
  squash: number;
  /** The angle of the somersault that begins a new part. */
  tumble: number;
  bow: number;
  swing: number;
  handOf: (side: Side, idle: Point) => Hand;
}

const ENTRANCE_SECONDS = 1.7;
const GALLOP = 120;
const BLINK = { every: 2.9, seconds: 0.13 };
/** In seconds from the end of the last part. */
const BOW = { at: 0.9, until: 2.5, bend: 0.5 };

const isCatch = ({ type }: AdventureEvent) => type === 'counted';
const isHit = ({ type }: AdventureEvent) => type === 'poisonCaught' || type === 'dizzied';
const isNewPart = (event: AdventureEvent) => event.type === 'spellBegan' && event.spell > 0;

/** The first that has happened lately sets the mood. */
const REACTIONS: readonly { mood: Mood; seconds: number; to: (event: AdventureEvent) => boolean }[] = [
  { mood: 'sorry', seconds: 1, to: isHit },
  { mood: 'proud', seconds: 1.3, to: ({ type }) => type === 'spellBegan' || type === 'starWon' },
  { mood: 'glad', seconds: 0.5, to: isCatch },
  { mood: 'cheeky', seconds: 0.7, to: ({ type }) => type === 'treatMissed' },
];

const isReactedTo = (event: AdventureEvent) => REACTIONS.some(({ to }) => to(event));

/** Turns a script's act, and what the players do, into a star's manner. */
export function createPerformer(plan: Plan, state: AdventureState, { parts, stanceAt, throws }: Act) {
  const recent = createRecentEvents<AdventureEvent>();
  let finaleAt = Infinity;

  function moodAt(seconds: number, time: number, bow: number): Pick<Manner, 'mood' | 'gesture'> {
    if (bow > 0) return { mood: 'bowing', gesture: bow };
    for (const { mood, seconds: lasts, to } of REACTIONS) {
      const age = recent.since(time, to);
      if (age < lasts) return { mood, gesture: ease(age, 0, 0.12) * ease(age, lasts, lasts - 0.2) };
    }
    if (time > finaleAt) {
      const finale = time - finaleAt;
      const before = ease(finale, 0, 0.2) * ease(finale, BOW.at, BOW.at - 0.2);
      return { mood: 'proud', gesture: before + ease(finale, BOW.until, BOW.until + 0.2) };
    }
    const isCheating = throws.some(({ kind, at }) => kind === 'poison' && at > seconds && at < seconds + 0.8);
    return { mood: isCheating ? 'cheeky' : 'calm', gesture: 0 };
  }

  return {
    update(events: readonly AdventureEvent[], now: number): void {
      recent.note(events, now);
      // She bows however soon the try ends.
      if (state.isOver || state.clock >= parts[2].until) finaleAt = Math.min(finaleAt, now);
    },

    mannerAt(moment: Moment): Manner {
      const { time } = moment;
      const seconds = Math.max(clockOf(plan, state, moment), 0);
      const { x, y, facing = 1 } = stanceAt(seconds);
      const begun = parts.filter(({ at }) => at <= seconds);
      const toThrow = state.isOver ? [] : throws;
      const finale = time - finaleAt;
      const bow = ease(finale, BOW.at, BOW.at + BOW.bend) * ease(finale, BOW.until, BOW.until - BOW.bend);
      const hop =
        finale > BOW.until
          ? Math.abs(Math.sin((finale - BOW.until) * 6))
          : arch(recent.since(time, isCatch), 0.3);
      const turn = ease(recent.since(time, isNewPart), 0, 0.8) + ease(finale, 0, 0.8);
      const motion = moment.isMotionReduced ? 0 : 1;
      return {
        x,
        y,
        facing,
        seconds,
        isOver: state.isOver,
        time: time * motion,
        entrance: ease(seconds, parts[0].at - ENTRANCE_SECONDS, parts[0].at),
        part: begun.length,
        sincePart: state.isOver ? Infinity : seconds - (begun.at(-1)?.at ?? -Infinity),
        ...moodAt(seconds, time, bow),
        isBlinking: time % BLINK.every < BLINK.seconds,
        gaze: clamp(((state.baskets[0]?.x ?? 0) - x) / 220, -1, 1),
        rush: state.isOver ? 0 : ((stanceAt(seconds + 0.1).x - x) * 10) / GALLOP,
        cheer: motion * hop,
        fright: motion * wobble(recent.since(time, isHit) / 1.6),
        squash: motion * wobble(recent.since(time, isReactedTo)) * 0.09,
        tumble: motion * (turn % 1) * -FULL_CIRCLE,
        bow,
        swing: swingAt(toThrow, seconds),
        handOf: (side, idle) => handAt(toThrow, seconds, side, idle),
      };
    },
  };
}
