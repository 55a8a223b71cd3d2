import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp } from '../../../../../sim/math.ts';
import { entryY } from '../../../rules/field.ts';
import { wave } from '../../rules/flights.ts';
import type { Conditions, Flight } from '../../rules/script.ts';
import type { Mark } from '../kit/lanes.ts';

/** A flight that first comes to the baskets at the age of `due`. */
export interface JungleFlight extends Flight {
  due: number;
  vine?: Vine;
}

/** It is let down with its load, and hauled up again whatever becomes of that. */
export interface Vine {
  seconds: number;
  /** Where it hangs from, out of sight. */
  root: Point;
  tip: (age: number) => Point;
}

/** How far above the ground the middle of a thing is when it touches. */
const RADIUS = 26;

/** A thing that starts at the edge crosses in the most hops, and one further in takes a single leap. */
const BOUNCES = { wide: { hops: 3, gravity: 1200 }, tall: { hops: 2, gravity: 1800 } };
const BOUNCINESS = 0.88;
const LEAST_STRIDE = 180;
export const OPENING_SECONDS = 2;

const SWINGS = { wide: { reach: 150, y: 190 }, tall: { reach: 90, y: 300 } };
const SWING = { period: 2.6, heldSeconds: 2.5, lastTurn: 0.146, fallSeconds: 1.15 };

const DIPS = { wide: { reach: 250, rise: 230 }, tall: { reach: 150, rise: 300 } };
const DIP = { period: 3.6, due: 2.7, depth: 6, setDownSeconds: 0.2 };
const HAUL_SECONDS = 0.9;

/** `share` of the way along an arc that stands `height` above the straight line. */
function arc(from: Point, to: Point, height: number, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - 4 * height * share * (1 - share) };
}

/** Up from a hand and down to the ground. */
export function lob({ field }: Conditions, { x }: Mark, from: Point): JungleFlight {
  const to = { x, y: field.groundY - RADIUS };
  const height = (to.y - from.y) * 0.55;
  return {
    due: OPENING_SECONDS,
    seconds: OPENING_SECONDS,
    path: (age) => arc(from, to, height, age / OPENING_SECONDS),
  };
}

/**
 * Down from the treetops, or from a hand, and away across the ground in ever lower arcs.
 * With `settles` it stays where it last comes down in the field.
 */
export function bounce(conditions: Conditions, mark: Mark, settles: boolean, hand?: Point): JungleFlight {
  const { field, shape } = conditions;
  const { hops: most, gravity } = BOUNCES[shape];
  const stride = Math.max(Math.abs(field.width - 2 * mark.x) / Math.max(most - mark.depth, 1), LEAST_STRIDE);
  const seconds = 0.8 + stride / 550;
  const height = (gravity * seconds * seconds) / 8;
  const landing = (hop: number) => ({ x: mark.x + mark.inward * stride * hop, y: field.groundY - RADIUS });
  const isWithin = (hop: number, margin: number) =>
    Math.abs(landing(hop).x - field.width / 2) < field.width / 2 + margin;
  const heights: number[] = [];
  const goesOn = (hop: number) => (settles ? isWithin(hop + 1, -40) : isWithin(hop, field.margin.side + 50));
  while (goesOn(heights.length)) heights.push((heights.at(-1) ?? height / BOUNCINESS) * BOUNCINESS);

  const top = { x: mark.x - mark.inward * 70, y: entryY(field) };
  const opening = hand
    ? lob(conditions, mark, hand).path
    : (age: number) => arc(top, landing(0), (field.groundY - top.y) * 0.12, age / OPENING_SECONDS);
  return {
    due: OPENING_SECONDS,
    seconds: OPENING_SECONDS + heights.length * seconds,
    path(age, aim) {
      if (age <= OPENING_SECONDS) return opening(age, aim);
      const hops = (age - OPENING_SECONDS) / seconds;
      const hop = Math.floor(hops);
      return arc(landing(hop), landing(hop + 1), heights[hop] ?? 0, hops - hop);
    },
  };
}

/** A vine whose tip is at `hanging` while it is fully down. */
function vineOver({ field }: Conditions, x: number, seconds: number, hanging: Vine['tip']): Vine {
  const root = { x, y: entryY(field) - 60 };
  return {
    root,
    seconds,
    tip(age) {
      const down = ease(age, 0, HAUL_SECONDS) * ease(age, seconds, seconds - HAUL_SECONDS);
      const tip = hanging(age);
      return { x: lerp(x, tip.x, down), y: lerp(entryY(field), tip.y, down) };
    },
  };
}

/** Swung to and fro on a vine, which lets go and flings it outward. */
export function swing(conditions: Conditions, { x, inward }: Mark): JungleFlight {
  const { field, shape } = conditions;
  const { reach, y } = SWINGS[shape];
  const { period, heldSeconds, lastTurn, fallSeconds } = SWING;
  const middle = x + inward * reach * 2.1;
  const vine = vineOver(conditions, middle, heldSeconds + 1.4, (age) => {
    const out = wave((age - heldSeconds) / period + lastTurn);
    return { x: middle - inward * reach * out, y: y - 46 * out * out };
  });
  const [from, to] = [vine.tip(heldSeconds), { x, y: field.groundY - RADIUS }];
  const height = (to.y - from.y) * 0.32;
  const seconds = heldSeconds + fallSeconds;
  return {
    vine,
    seconds,
    due: seconds,
    path: (age) =>
      age < heldSeconds ? vine.tip(age) : arc(from, to, height, (age - heldSeconds) / fallSeconds),
  };
}

/** On a long vine that dips to the rims, there and back. With `settles` it is set down the second time. */
export function dip(conditions: Conditions, { x, inward }: Mark, settles: boolean): JungleFlight {
  const { field, shape } = conditions;
  const { reach, rise } = DIPS[shape];
  const { period, due, depth, setDownSeconds } = DIP;
  const again = due + period / 2;
  const vine = vineOver(conditions, x, again + 1.5, (age) => {
    const out = wave((age - due) / period);
    // It sinks as it swings, so the pass before its first dip goes over the baskets.
    const slack = ease(age, due - 0.3, 0.6) * rise;
    return { x: x - inward * reach * out, y: field.rimY + depth - rise * out * out - slack };
  });
  if (!settles) return { vine, due, seconds: vine.seconds, path: vine.tip };
  const ground = { x, y: field.groundY - RADIUS };
  return {
    vine,
    due,
    seconds: again + setDownSeconds,
    path: (age) =>
      age < again ? vine.tip(age) : arc(vine.tip(again), ground, 0, (age - again) / setDownSeconds),
  };
}
