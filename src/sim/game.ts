export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export interface Point {
  x: number;
  y: number;
}

/** Everything the player did in one tick, whatever the device. */
export interface Input<Action extends string> {
  /** A tap that began and ended between two ticks counts as held for one. */
  held: readonly Action[];
  /** The gamepad's stick, from -1 (left) to 1 (right). */
  stick: number;
  /** Where a finger or a pressed mouse is, in the game's own units. */
  pointer: Point | null;
}

/** A flat handful of values for React, so that a shallow comparison tells whether anything changed. */
export type Hud = Record<string, number | string | boolean>;

/** A game without a browser. The same starting state and inputs always give the same run. */
export interface Rules<State, Action extends string, Event, GameHud extends Hud> {
  /** Advances `state` in place by one tick, and says what happened. */
  step: (state: State, input: Input<Action>) => readonly Event[];
  hud: (state: State) => GameHud;
}
