import * as v from 'valibot';
import { Count, type Save, type SaveFormat } from './saves.ts';

/** A run in progress. It belongs to whichever game, in whichever tab, took it up last. */
export interface Resumable<State> {
  /** Goes up by one each time that a game starts or continues it. */
  turn: number;
  state: State | null;
}

export function resumableFormat<State>(
  name: string,
  state: v.GenericSchema<unknown, State>,
): SaveFormat<Resumable<State>> {
  return {
    name,
    version: 1,
    schema: v.object({ turn: Count, state: v.nullable(state) }),
    empty: { turn: 0, state: null },
    merge: later,
  };
}

function later<State>(stored: Resumable<State>, mine: Resumable<State>): Resumable<State> {
  return stored.turn > mine.turn ? stored : mine;
}

export interface Claim {
  turn: number;
  /** Saves the state as it now stands, unless another game has taken the run up since. */
  save: () => void;
}

/** Takes the run up. A game that sees a higher `turn` than its claim's has been overtaken, and should stop. */
export function claim<State>(update: Save<Resumable<State>>['update'], state: State): Claim {
  let turn = 0;
  update((stored) => {
    turn = stored.turn + 1;
    return { turn, state: structuredClone(state) };
  });
  return { turn, save: () => update((stored) => later(stored, { turn, state: structuredClone(state) })) };
}
