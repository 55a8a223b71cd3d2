import { createRecentEvents } from '../../../../../runtime/canvas/recent-events.ts';
import { wobble } from '../../../../../runtime/canvas/wobble.ts';
import type { Point } from '../../../../../sim/game.ts';
import { clamp, ease, lerpPoint } from '../../../../../sim/math.ts';
import type { Moment } from '../../../view/moment.ts';
import type { AdventureEvent } from '../../rules/events.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { clockOf } from '../land.ts';
import { RELEASE, type ShowScript, type Side } from './script.ts';

export type Mood = 'calm' | 'glad' | 'sorry' | 'cheeky' | 'proud' | 'bowing';

/** How a set piece's character is at one instant. */
export interface Bearing {
  /** On the stop's clock. */
  seconds: number;
  /** For movement that only decorates: it stands still under reduced motion. */
  sway: number;
  /** From 0, in the backdrop, to 1. */
  entrance: number;
  /** How many parts have begun, and how long ago the last did. */
  part: number;
  sincePart: number;
  mood: Mood;
  /** How far into the mood's gesture he is, from 0 to 1. */
  gesture: number;
  isBlinking: boolean;
  /** From -1 to 1, toward the first basket. */
  gaze: number;
  squash: number;
  /** Where a hand is, from where it would otherwise be, and what it holds. */
  handOf: (side: Side, idle: Point) => Point & { look?: string; grown: number };
}

const ENTRANCE_SECONDS = 2;
const BOW_SECONDS = 1.3;
const WOUND_UP = { x: 84, y: 4 };

/** The first that has happened lately sets the mood. */
const REACTIONS: readonly { mood: Mood; seconds: number; to: (event: AdventureEvent) => boolean }[] = [
  { mood: 'sorry', seconds: 1.2, to: ({ type }) => type === 'poisonCaught' || type === 'dizzied' },
  { mood: 'bowing', seconds: 5, to: ({ type }) => type === 'stopEnded' },
  { mood: 'proud', seconds: 1.3, to: ({ type }) => type === 'spellBegan' || type === 'starWon' },
  { mood: 'glad', seconds: 0.5, to: ({ type }) => type === 'treatTaken' },
  { mood: 'cheeky', seconds: 0.7, to: ({ type }) => type === 'treatMissed' },
];

export function createJuggler(plan: Plan<ShowScript>, state: AdventureState) {
  const { goal, drops, seconds: end } = plan.script;
  const parts = goal.kind === 'duel' ? goal.parts : [];
  const finale = parts.at(-1)?.until ?? end;
  const recent = createRecentEvents<AdventureEvent>();

  function moodAt(seconds: number, time: number): Pick<Bearing, 'mood' | 'gesture'> {
    if (seconds > end - BOW_SECONDS)
      return { mood: 'bowing', gesture: ease(seconds, end - BOW_SECONDS, end - BOW_SECONDS / 2) };
    if (seconds > finale) return { mood: 'proud', gesture: ease(seconds, finale, finale + 0.2) };
    for (const reaction of REACTIONS) {
      const age = recent.since(time, reaction.to);
      const gesture = ease(age, 0, 0.12) * ease(age, reaction.seconds, reaction.seconds - 0.2);
      if (age < reaction.seconds) return { mood: reaction.mood, gesture };
    }
    const next = drops.find(({ hand, at }) => hand && at > seconds);
    return { mood: next?.kind === 'poison' && next.at < seconds + 0.8 ? 'cheeky' : 'calm', gesture: 0 };
  }

  /** He draws a hand back with the thing in it, flings it, and lets the hand sink again. */
  function handAt(seconds: number, side: Side, idle: Point): ReturnType<Bearing['handOf']> {
    const last = drops.findLast(({ hand, at }) => hand === side && at <= seconds);
    const next = state.isOver ? undefined : drops.find(({ hand, at }) => hand === side && at > seconds);
    const [since, left] = [seconds - (last?.at ?? -1), (next?.at ?? Infinity) - seconds];
    const sinking = lerpPoint(RELEASE, idle, ease(since, 0.05, 0.4));
    const wound = lerpPoint(sinking, WOUND_UP, ease(left, 0.65, 0.25) * ease(since, 0, 0.15));
    const { x, y } = lerpPoint(wound, RELEASE, ease(left, 0.15, 0));
    return { x: x * side, y, look: next?.look, grown: ease(left, 0.55, 0.3) * ease(since, 0.05, 0.2) };
  }

  return {
    note: recent.note,
    bearingAt(moment: Moment, place: (seconds: number) => Point): Bearing {
      const { time, isMotionReduced } = moment;
      const seconds = Math.max(clockOf(plan, state, moment), 0);
      const part = parts.filter(({ at }) => at <= seconds).length;
      const knock = recent.since(time, (event) => REACTIONS.some(({ to }) => to(event)));
      return {
        seconds,
        sway: isMotionReduced ? 0 : time,
        entrance: ease(seconds, 0.2, ENTRANCE_SECONDS),
        part,
        sincePart: seconds - (parts[part - 1]?.at ?? -Infinity),
        ...moodAt(seconds, time),
        isBlinking: time % 2.9 > 2.76,
        gaze: clamp(((state.baskets[0]?.x ?? 0) - place(seconds).x) / 220, -1, 1),
        squash: isMotionReduced ? 0 : wobble(knock) * 0.09,
        handOf: (side, idle) => handAt(seconds, side, idle),
      };
    },
  };
}
