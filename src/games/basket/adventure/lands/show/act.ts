import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import type { Drop, Script, Spell } from '../../rules/script.ts';

/** A set piece's star comes on before the first, and takes her bow after the last. */
type Parts = readonly [Spell, Spell, Spell];

/** For a set piece that keeps no time of its own. */
export const PARTS: Parts = [
  { at: 2.5, until: 18 },
  { at: 18, until: 33.5 },
  { at: 33.5, until: 48.8 },
];
export const FINALE = PARTS[2].until;
export const DUEL_SECONDS = 52;

/** Where a star is to be by a time, as shares of the field's width and of the drop to the rims. */
export type Mark = readonly [seconds: number, x: number, y: number, facing: 1 | -1];

export interface Stance extends Point {
  /** 1 is to the right and -1 to the left. Between them she is turning. */
  facing?: number;
}

/** Where a star is at each moment. */
export type Course = (seconds: number) => Stance;

export type Side = 1 | -1;

/** A drop that a star may throw. */
export interface Throw extends Drop {
  /** The hand that it leaves, if she throws with both. */
  hand?: Side;
}

/** What a set piece's star does. */
export interface Act {
  parts: Parts;
  stanceAt: Course;
  throws: readonly Throw[];
}

export interface ShowScript extends Script {
  act?: Act;
}

const TURN_SECONDS = 0.25;
/** She keeps this far from the sides, so that all of her is seen. */
const WINGS = 125;

/** She turns as she leaves one mark, and glides to the next. */
export function blocking({ width, rimY }: Field, marks: readonly [Mark, ...Mark[]]): Course {
  return (seconds) => {
    const index = marks.findLastIndex(([at]) => at <= seconds);
    const from = marks[index] ?? marks[0];
    const to = marks[index + 1] ?? from;
    const along = to === from ? 0 : ease(seconds, from[0], to[0]);
    return {
      x: lerp(WINGS, width - WINGS, lerp(from[1], to[1], along)),
      y: rimY * lerp(from[2], to[2], along),
      facing: lerp(from[3], to[3], ease(seconds, from[0], from[0] + TURN_SECONDS)),
    };
  };
}

/** Where a part of her is, such as a horn, given its place when she faces right. */
export function partOf(stanceAt: Course, offset: Point): (seconds: number) => Point {
  return (seconds) => {
    const { x, y, facing = 1 } = stanceAt(seconds);
    return { x: x + offset.x * facing, y: y + offset.y };
  };
}

/** Where a right hand lets go, from its star's place. */
export const RELEASE = { x: 112, y: -84 };

/** The hand that is nearer to `x`, and where it lets go. */
export function throwToward(course: Course, seconds: number, x: number): { hand: Side; from: Point } {
  const place = course(seconds);
  const hand = x < place.x ? -1 : 1;
  return { hand, from: { x: place.x + hand * RELEASE.x, y: place.y + RELEASE.y } };
}

/** A script's drops, and the act of the star who throws those that leave a hand. */
export function juggled<Each extends Throw>(parts: Parts, stanceAt: Course, drops: readonly Each[]) {
  return { drops, act: { parts, stanceAt, throws: drops.filter(({ hand }) => hand) } };
}
