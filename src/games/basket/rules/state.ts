import type { FieldShape } from '../../../sim/field.ts';
import { toTicks, type Seat } from '../../../sim/game.ts';
import { between, createRandom, type Random } from '../../../sim/random.ts';
import { FIELDS, type Field } from './field.ts';
import { handlingFor, type Handling } from './handling.ts';
import { roundFor, type RoundName } from './modes.ts';
import { repertoireFor } from './repertoires.ts';
import { BASKET_SPACING, FIRST_POWER_SECONDS, LIVES, SECONDS_BETWEEN_BREATHERS } from './tuning.ts';

export type Action = 'left' | 'right';

export type ThingKind = 'treat' | 'poison' | 'power';

export interface Thing {
  /** Counts up through a run. The view picks a picture and a wobble by it. */
  id: number;
  kind: ThingKind;
  /** The name of its picture, where that matters. */
  look?: string;
  x: number;
  y: number;
  speed: number;
  speedX?: number;
  /** Ticks that it has lain on the ground. */
  waited: number;
}

/** A treat that takes two baskets, side by side. */
export interface Giant {
  x: number;
  y: number;
  speed: number;
  /** Of its wait above the baskets. */
  ticksLeft: number;
}

export interface Basket {
  seat: number;
  x: number;
  velocity: number;
  /** Where a finger last was. Small children tap before they drag, so the basket finishes the trip. */
  goal: number | null;
  handling: Handling;
  /** Ticks until it is steady again. */
  dizzy: number;
  /** Ticks after that for which poison still bounces off. */
  respite: number;
  /** Its share of the run's treats. */
  treats: number;
  /** Poison swallowed with a life at stake, whether or not one was lost. */
  hits: number;
}

/** The opening in a wall of poison, shown from before the wall falls until it has passed. */
export interface Gap {
  x: number;
  ticksLeft: number;
}

/** Something planned for a tick of the director's clock. */
export interface Cue {
  tick: number;
  kind: ThingKind | 'gap' | 'giant';
  x: number;
}

/** Decides what falls. It never looks at a basket, so a seed drops the same things however it is played. */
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
  nextGiant: number;
  /** Dealt like cards, so that every formation, and every column's poison, gets its turn. */
  formations: string[];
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
  /** Countdowns, in ticks. The baskets share them, as they do the lives. */
  timers: { immunity: number; grace: number; freeze: number; streak: number };
  /** By seat. */
  baskets: Basket[];
  /** Whether two have bumped, and not yet parted. */
  areTouching: boolean;
  things: Thing[];
  giants: Giant[];
  gaps: Gap[];
  director: Director;
}

/** Where a seat's basket stands when they are lined up in the middle. */
export function homeOf(field: Field, seat: number, seats: number): number {
  return field.width / 2 + (seat - (seats - 1) / 2) * BASKET_SPACING;
}

export function createState(
  seed: number,
  shape: FieldShape,
  seats: readonly Seat[] = [{ isGentle: false }],
): BasketState {
  const field = FIELDS[shape];
  const random = createRandom(seed);
  return {
    field,
    round: roundFor(seats),
    picnicTicks: null,
    caught: [],
    ticks: 0,
    lives: LIVES,
    treats: 0,
    streak: 0,
    longestStreak: 0,
    timers: { immunity: 0, grace: 0, freeze: 0, streak: 0 },
    baskets: seats.map((player, seat) => ({
      seat,
      x: homeOf(field, seat, seats.length),
      velocity: 0,
      goal: null,
      handling: handlingFor(player),
      dizzy: 0,
      respite: 0,
      treats: 0,
      hits: 0,
    })),
    areTouching: false,
    things: [],
    giants: [],
    gaps: [],
    director: {
      random,
      tick: 0,
      cues: [],
      nextId: 0,
      plannedUntil: 0,
      exitX: homeOf(field, 0, seats.length),
      nextBreather: toTicks(SECONDS_BETWEEN_BREATHERS),
      nextPower: toTicks(between(random, ...FIRST_POWER_SECONDS)),
      nextStray: toTicks(1),
      nextGiant: 0,
      formations: [...repertoireFor(seats).opening],
      strayColumns: [],
    },
  };
}
