import type { FieldShape } from '../../../../sim/field.ts';
import type { Seat } from '../../../../sim/game.ts';
import { createState, type BasketState, type Thing } from '../../rules/state.ts';

/** A thing on its flight. */
export interface Flier extends Thing {
  /** Its place among the script's drops, or null for one of a shower. */
  drop: number | null;
  setOutAt: number;
  /** Where a basket stood then. */
  aim: number;
  /** How far a magnet has drawn it from its path. */
  pull: number;
  speedX: number;
}

/** How the goal is going. Each kind of goal keeps to the parts that it needs. */
export interface Progress {
  count: number;
  /** The most stars that the count has reached. A star that has been won stays won. */
  stars: number;
  /** Which of the goal's orders, spots or parts is on, if any. */
  spell: number | null;
  /** What the order still lacks. */
  lacking: string[];
  /** The numbers of the trails that have been broken, or of the nests that have been filled. */
  settled: number[];
  /** The numbers of the treats' trails, one for each that has been caught. */
  followed: number[];
  /** The seats whose baskets hold an egg. */
  carrying: number[];
  /** Seconds spent in the spotlight since the last count. */
  glow: number;
}

export interface AdventureState extends BasketState {
  things: Flier[];
  /** Seconds on the stop's clock. */
  clock: number;
  nextDrop: number;
  nextId: number;
  /** Countdowns, in ticks. The baskets share them. */
  boons: { magnet: number; wide: number; shower: number };
  progress: Progress;
  /** Whether anybody has steered yet. */
  isSteered: boolean;
  isOver: boolean;
}

export function createAdventureState(shape: FieldShape, seats: readonly Seat[]): AdventureState {
  return {
    ...createState(0, shape, seats),
    things: [],
    clock: 0,
    nextDrop: 0,
    nextId: 0,
    boons: { magnet: 0, wide: 0, shower: 0 },
    progress: {
      count: 0,
      stars: 0,
      spell: null,
      lacking: [],
      settled: [],
      followed: [],
      carrying: [],
      glow: 0,
    },
    isSteered: false,
    isOver: false,
  };
}
