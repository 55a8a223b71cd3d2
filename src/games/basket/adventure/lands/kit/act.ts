import type { Point } from '../../../../../sim/game.ts';
import { ease, lerp } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import type { Spell } from '../../rules/script.ts';

/** A set piece's three parts. Its character comes on before the first, and takes her bow after the last. */
export const PARTS: readonly [Spell, Spell, Spell] = [
  { at: 2.5, until: 18 },
  { at: 18, until: 33.5 },
  { at: 33.5, until: 48.8 },
];
export const FINALE = PARTS[2].until;
export const DUEL_SECONDS = 52;

/** Where a character is to be by a time, as shares of the field's width and of the drop to the rims. */
export type Mark = readonly [seconds: number, x: number, y: number, facing: 1 | -1];

export interface Stance extends Point {
  /** 1 is to the right and -1 to the left. Between them she is turning. */
  facing: number;
}

/** What a set piece's character does. */
export interface Act {
  stanceAt: (seconds: number) => Stance;
  /** When things leave her. */
  throws: readonly number[];
}

const TURN_SECONDS = 0.25;
/** She keeps this far from the sides, so that all of her is seen. */
const WINGS = 125;

/** She turns as she leaves one mark, and glides to the next. */
export function blocking({ width, rimY }: Field, marks: readonly [Mark, ...Mark[]]): Act['stanceAt'] {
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
export function partOf(stanceAt: Act['stanceAt'], offset: Point): (seconds: number) => Point {
  return (seconds) => {
    const { x, y, facing } = stanceAt(seconds);
    return { x: x + offset.x * facing, y: y + offset.y };
  };
}
