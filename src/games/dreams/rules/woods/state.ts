import type { Point } from '../../../../sim/game.ts';

/** The Little Bear, who is afraid of the dark and runs after any light. Its point is on the floor under its nose. */
export interface Bear extends Point {
  section: number;
  /** Where it sleeps, and where the chase ends. */
  home: Point;
  den: Point;
  facing: 1 | -1;
  /** `hoping` is on its way to the den, or there and waiting for a cloud on the hook. */
  mode: 'asleep' | 'waking' | 'chasing' | 'hugging' | 'sorry' | 'hoping' | 'happy';
  /** Ticks in this mode so far. */
  ticks: number;
}

/** All that light changes in a room. */
export interface Woods {
  /** By tile index: the light that a moonflower or a shadow holds. It is replaced each tick, never changed. */
  soaked: Readonly<Record<number, number>>;
  /** For each lantern moth: the tick at which it was woken, or null while it sleeps. */
  moths: (number | null)[];
  bears: Bear[];
}
