import type { Point } from '../../../../sim/game.ts';

/** The things of a room for two. In any other room there are none. */
export interface Fair {
  bells: Bell[];
  seeSaws: SeeSaw[];
  balls: Ball[];
  /** Ticks of fireworks still to come. */
  fireworks: number;
}

export interface Bell extends Point {
  section: number;
  /** Ticks left. */
  ringing: number;
  /** Every bell of its section has rung at once, which is not forgotten. */
  hasPealed: boolean;
}

/** Its point is on the floor under its middle. */
export interface SeeSaw extends Point {
  section: number;
  /** From -1, with its left end down, to 1. */
  tilt: number;
  /** The last landing on it, while that may still fling somebody. */
  stamp: { seat: number; side: number; ticksLeft: number } | null;
}

/** It waits in each hoop for the seat whose hoop that is, and the last hit sends it to the bell. */
export interface Ball extends Point {
  section: number;
  /** The hoop for each hit. */
  hoops: readonly [Point, ...Point[]];
  bell: Point;
  hits: number;
  /** Ticks since it was hit, or null while it is at rest. */
  flight: number | null;
}

/** Where her feet belong just now, and the button to press once she is there. */
export interface Post extends Point {
  cue: 'jump' | 'swing' | null;
}
