// The few ways in which a layer of a picture can move. Distances are the picture's own, and up is negative.
import { clamp, ease, FULL_CIRCLE } from '../../../../sim/math.ts';

/** How far a layer is from rest. */
export interface Shift {
  x?: number;
  y?: number;
  /** Radians, clockwise. */
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** It has gone round the back of the other layers. */
  isBehind?: boolean;
}

/** An idle movement is given seconds. An answer is given its progress from 0 to 1, and ends at rest. */
export type Movement = (at: number) => Shift;

const wave = (turns: number) => Math.sin(turns * FULL_CIRCLE);
/** So many swings to and fro, which die away. */
const swings = (count: number, progress: number) => wave(progress * count) * (1 - progress);
/** Goes to 1 quickly, stays, and comes back. */
const held = (progress: number) => ease(progress, 0, 0.16) * ease(progress, 1, 0.84);
const stretched = (amount: number): Shift => ({ scaleX: 1 - amount * 0.7, scaleY: 1 + amount });

// Idle. Periods are in seconds.

export const sway =
  (angle: number, period: number): Movement =>
  (time) => ({ angle: angle * wave(time / period) });

export const turn =
  (period: number): Movement =>
  (time) => ({ angle: (time / period) * FULL_CIRCLE });

export const breathe =
  (amount: number, period: number): Movement =>
  (time) =>
    stretched(amount * wave(time / period));

/** A figure of eight. */
export const wander =
  (x: number, y: number, period: number): Movement =>
  (time) => ({
    x: x * wave(time / period),
    y: y * wave((2 * time) / period),
  });

/** Gives an answer of so many seconds by itself, once in every period. */
export const every =
  (period: number, seconds: number, answer: Movement): Movement =>
  (time) =>
    time % period < seconds ? answer((time % period) / seconds) : {};

// Answers.

export const rock =
  (angle: number, count: number): Movement =>
  (progress) => ({ angle: angle * swings(count, progress) });

export const squash =
  (amount: number, count: number): Movement =>
  (progress) =>
    stretched(amount * swings(count, progress));

export const hop =
  (height: number, count = 1): Movement =>
  (progress) => ({
    y: -height * Math.abs(wave((progress * count) / 2)) * (count > 1 ? 1 - progress / 2 : 1),
  });

export const whirl =
  (turns: number): Movement =>
  (progress) => ({ angle: turns * FULL_CIRCLE * (1 - (1 - progress) ** 2.5) });

/** Goes to a pose, stays a while, and comes back. */
export const reach =
  ({ x = 0, y = 0, angle = 0, scaleX = 1, scaleY = 1 }: Shift): Movement =>
  (progress) => {
    const share = held(progress);
    return {
      x: x * share,
      y: y * share,
      angle: angle * share,
      scaleX: 1 + (scaleX - 1) * share,
      scaleY: 1 + (scaleY - 1) * share,
    };
  };

/** Once round a level ring, facing the way that it goes. `from` is where it rests, in radians from the front. */
export const circle =
  (across: number, deep: number, from: number): Movement =>
  (progress) => {
    const angle = from + FULL_CIRCLE * ease(progress, 0, 1);
    return {
      x: across * (Math.sin(angle) - Math.sin(from)),
      y: deep * (Math.cos(angle) - Math.cos(from)),
      scaleX: clamp(Math.cos(angle) * 4, -1, 1) * Math.sign(Math.cos(from)),
      isBehind: Math.cos(angle) < 0,
    };
  };

// Answers for a layer that is hidden at rest.

export const appear: Movement = (progress) => ({ scaleX: held(progress), scaleY: held(progress) });

export const shine: Movement = (progress) => ({ alpha: held(progress) });

/** An arc, nose first. */
export const leap =
  (x: number, height: number): Movement =>
  (progress) => ({
    x: x * progress,
    y: -4 * height * progress * (1 - progress),
    angle: (progress - 0.5) * 2.4,
    alpha: Math.min(progress, 1 - progress) * 12,
  });

/** Drops, bounces, rolls a little and fades. */
export const fall =
  (height: number): Movement =>
  (progress) => {
    const landed = Math.max(progress - 0.3, 0) / 0.7;
    const bounce = Math.abs(wave(landed * 1.5)) * (1 - landed) ** 3 * 0.4;
    const roll = 1 - (1 - landed) ** 2;
    return {
      x: roll * 26,
      y: height * (Math.min(progress / 0.3, 1) ** 2 - bounce),
      angle: roll * 5,
      alpha: (1 - progress) * 8,
    };
  };

/** Fits an answer into a part of its time. */
export const during =
  (from: number, to: number, answer: Movement): Movement =>
  (progress) =>
    answer(clamp((progress - from) / (to - from), 0, 1));

export function combine(a: Shift, b: Shift): Required<Shift> {
  return {
    x: (a.x ?? 0) + (b.x ?? 0),
    y: (a.y ?? 0) + (b.y ?? 0),
    angle: (a.angle ?? 0) + (b.angle ?? 0),
    scaleX: (a.scaleX ?? 1) * (b.scaleX ?? 1),
    scaleY: (a.scaleY ?? 1) * (b.scaleY ?? 1),
    alpha: (a.alpha ?? 1) * (b.alpha ?? 1),
    isBehind: a.isBehind ?? b.isBehind ?? false,
  };
}

export const both =
  (a: Movement, b: Movement): Movement =>
  (at) =>
    combine(a(at), b(at));
