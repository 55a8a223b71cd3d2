import type { Point } from './game.ts';

/** A full circle, in radians. */
export const FULL_CIRCLE = 6.283185307179586;

/** Where the limits cross, `max` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function lerpPoint(from: Point, to: Point, amount: number): Point {
  return { x: lerp(from.x, to.x, amount), y: lerp(from.y, to.y, amount) };
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** Goes smoothly from 0, where `value` is at `start`, to 1, where it is at `end`. */
export function ease(value: number, start: number, end: number): number {
  const share = clamp((value - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}
