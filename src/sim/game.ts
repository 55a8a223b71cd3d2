export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export interface Point {
  x: number;
  y: number;
}

/** Everything that one player did in one tick, whatever the device. */
export interface Input<Action extends string, Command = never> {
  /** A tap that began and ended between two ticks counts as held for one. */
  held: readonly Action[];
  /** New presses, in order. They wait for a tick to take them. */
  pressed: readonly Action[];
  /** What the screens ask for, such as a purchase. */
  commands: readonly Command[];
  /** The gamepad's stick, from -1 (left) to 1 (right). */
  stick: number;
  /** Where a finger or a pressed mouse is, in the game's own units. */
  pointer: Point | null;
}

export const NO_INPUT: Input<never> = { held: [], pressed: [], commands: [], stick: 0, pointer: null };

/** What the rules know of a player. Seats are a list, and one player is a list of one. */
export interface Seat {
  isGentle: boolean;
}

/** Somebody has joined or left in the middle of a run, and these are now the seats. */
export interface SeatCommand {
  type: 'seat';
  seats: readonly Seat[];
}

/** A seat that has only just been taken may have no input yet. */
export function inputOf<Action extends string, Command>(
  inputs: readonly Input<Action, Command>[],
  seat: number,
): Input<Action, Command> {
  return inputs[seat] ?? NO_INPUT;
}

/** A handful of plain values and short lists for React, so that it is cheap to tell whether anything changed. */
export type Hud = Record<string, Plain | readonly Plain[]>;
type Plain = number | string | boolean | null;

/** A game without a browser. The same starting state and inputs always give the same run. */
export interface Rules<State, Action extends string, Command, Event, GameHud extends Hud> {
  /** Advances `state` in place by one tick, given an input for each seat, and says what happened. */
  step: (state: State, inputs: readonly Input<Action, Command>[]) => readonly Event[];
  hud: (state: State) => GameHud;
}

/** Which way the player is steering, from -1 (left) to 1. Buttons come before the stick. */
export function directionOf({ held, stick }: Input<string, unknown>): number {
  return Number(held.includes('right')) - Number(held.includes('left')) || stick;
}
