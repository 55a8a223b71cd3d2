import type { FieldShape } from '../../../sim/field.ts';
import { toTicks } from '../../../sim/game.ts';
import { between, createRandom, type Random } from '../../../sim/random.ts';
import { FIELDS, type Field } from './field.ts';
import type { FormationName } from './formations.ts';
import type { Handling } from './handling.ts';
import { ORDINARY, type RoundName } from './modes.ts';
import { FIRST_POWER_SECONDS, LIVES, SECONDS_BETWEEN_BREATHERS } from './tuning.ts';

export type Action = 'left' | 'right';

export type ThingKind = 'treat' | 'poison' | 'power';

export interface Thing {
  /** Counts up through a run. The view picks a picture and a wobble by it. */
  id: number;
  kind: ThingKind;
  x: number;
  y: number;
  speed: number;
  /** Ticks that it has lain on the ground. */
  waited: number;
}

export interface Basket {
  x: number;
  velocity: number;
  /** Where a finger last was. Small children tap before they drag, so the basket finishes the trip. */
  goal: number | null;
  handling: Handling;
  /** Ticks until it is steady again. */
  dizzy: number;
}

/** The opening in a wall of poison, shown from before the wall falls until it has passed. */
export interface Gap {
  x: number;
  ticksLeft: number;
}

/** Something planned for a tick of the director's clock. */
export interface Cue {
  tick: number;
  kind: ThingKind | 'gap';
  x: number;
}

/** Decides what falls. It never looks at the basket, so a seed drops the same things however it is played. */
export interface Director {
  random: Random;
  /** Stands still during a hit's freeze, as everything that falls does. */
  tick: number;
  cues: Cue[];
  nextId: number;
  /** When the last formation ends, and where it leaves a basket that followed it. */
  plannedUntil: number;
  exitX: number;
  nextBreather: number;
  nextPower: number;
  nextStray: number;
  /** Dealt like cards, so that every formation, and every column's poison, gets its turn. */
  formations: FormationName[];
  strayColumns: number[];
}

export interface BasketState {
  field: Field;
  round: RoundName;
  /** Ticks since the basket was full, or null until it is. */
  picnicTicks: number | null;
  /** The ids of the treats that are kept for a picnic, in the order caught. */
  caught: readonly number[];
  ticks: number;
  lives: number;
  treats: number;
  streak: number;
  longestStreak: number;
  /** Countdowns, in ticks. */
  timers: { immunity: number; grace: number; freeze: number; streak: number };
  basket: Basket;
  things: Thing[];
  gaps: Gap[];
  director: Director;
}

export function createState(seed: number, shape: FieldShape, { round, handling } = ORDINARY): BasketState {
  const field = FIELDS[shape];
  const random = createRandom(seed);
  return {
    field,
    round,
    picnicTicks: null,
    caught: [],
    ticks: 0,
    lives: LIVES,
    treats: 0,
    streak: 0,
    longestStreak: 0,
    timers: { immunity: 0, grace: 0, freeze: 0, streak: 0 },
    basket: { x: field.width / 2, velocity: 0, goal: null, handling, dizzy: 0 },
    things: [],
    gaps: [],
    director: {
      random,
      tick: 0,
      cues: [],
      nextId: 0,
      plannedUntil: 0,
      exitX: field.width / 2,
      nextBreather: toTicks(SECONDS_BETWEEN_BREATHERS),
      nextPower: toTicks(between(random, ...FIRST_POWER_SECONDS)),
      nextStray: toTicks(1),
      formations: ['trail'],
      strayColumns: [],
    },
  };
}
