import type { FieldShape } from '../../../../sim/field.ts';
import type { Point } from '../../../../sim/game.ts';
import type { Field } from '../../rules/field.ts';
import type { ThingKind } from '../../rules/state.ts';

// Times here are seconds on the stop's own clock, which runs slower in gentle play and stands still in a freeze.

/** The way that a thing takes through the air. It is caught where it comes down through the baskets' rims. */
export interface Flight {
  seconds: number;
  /** `aim` is where a basket stood when the thing set out. */
  path: (age: number, aim: number) => Point;
}

export interface Drop extends Flight {
  at: number;
  kind: ThingKind;
  /** The name of its picture among the land's looks, which is also what a goal knows it by. */
  look?: string;
  /** The treats of one trail share a number. */
  trail?: number;
}

export interface Spell {
  at: number;
  until: number;
}

/** What a stop asks for. The rules of each are in goals/. */
export type Goal =
  | { kind: 'gather' }
  | { kind: 'only'; look: string }
  | { kind: 'orders'; orders: readonly (Spell & { looks: readonly string[] })[] }
  | { kind: 'trails' }
  | { kind: 'eggs'; nests: readonly (Spell & { x: number })[] }
  | { kind: 'spotlight'; spots: readonly (Spell & { xAt: (seconds: number) => number })[] }
  | { kind: 'duel'; look: string; parts: readonly [Spell, Spell, Spell] };

/** All that will happen at a stop. A land adds to it whatever its own pictures need to know. */
export interface Script {
  seconds: number;
  goal: Goal;
  drops: readonly Drop[];
  /** How fast the wind or the floor carries a basket that is at `x`. */
  drift?: (seconds: number, x: number) => number;
  /** The share of its usual hold that a basket has on the ground. */
  grip?: (seconds: number, x: number) => number;
  /** How well a point can be seen, from 0 to 1, with baskets at those places. */
  light?: (seconds: number, point: Point, baskets: readonly { x: number }[]) => number;
  /** The shares of all that could be done that win each star, where the usual ones do not suit. */
  shares?: readonly [number, number, number];
}

/** What a script is written to fit. */
export interface Conditions {
  shape: FieldShape;
  field: Field;
  baskets: number;
  isGentle: boolean;
}

export interface Stop<Written extends Script = Script> {
  /** It is saved. */
  id: string;
  write: (conditions: Conditions) => Written;
}
