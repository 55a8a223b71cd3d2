import type { Point } from '../../../../../sim/game.ts';
import { ease, lerpPoint } from '../../../../../sim/math.ts';
import { RELEASE, type Side, type Throw } from './act.ts';

export interface Hand extends Point {
  /** What it holds, and how far that has grown. */
  look?: string;
  grown: number;
}

const WIND_UP_SECONDS = 0.32;
const WOUND_UP = { x: 84, y: 4 };

export const arch = (age: number, seconds: number) =>
  age < seconds ? Math.sin((age / seconds) * Math.PI) : 0;

/** For a throw with the whole body: it falls to -1 in the wind-up, and swings past 0 at the release. */
export function swingAt(throws: readonly Throw[], seconds: number): number {
  let [back, forth] = [0, 0];
  for (const { at } of throws) {
    back = Math.max(back, ease(seconds, at - WIND_UP_SECONDS, at - 0.08) * ease(seconds, at, at - 0.08));
    if (seconds >= at) forth = Math.max(forth, arch(seconds - at, 0.22));
  }
  return forth * 0.6 - back;
}

/** For a throw with one hand: it draws back with the thing in it, flings it, and sinks to `idle` again. */
export function handAt(throws: readonly Throw[], seconds: number, side: Side, idle: Point): Hand {
  const last = throws.findLast(({ hand, at }) => hand === side && at <= seconds);
  const next = throws.find(({ hand, at }) => hand === side && at > seconds);
  const [since, left] = [seconds - (last?.at ?? -1), (next?.at ?? Infinity) - seconds];
  const sinking = lerpPoint(RELEASE, idle, ease(since, 0.05, 0.4));
  const wound = lerpPoint(sinking, WOUND_UP, ease(left, 0.65, 0.25) * ease(since, 0, 0.15));
  const { x, y } = lerpPoint(wound, RELEASE, ease(left, 0.15, 0));
  return { x: x * side, y, look: next?.look, grown: ease(left, 0.55, 0.3) * ease(since, 0.05, 0.2) };
}
