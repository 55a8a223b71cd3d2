import * as v from 'valibot';
import { Count, Speed, type Save, type SaveFormat } from './saves.ts';

/** A run in progress. It belongs to whichever game, in whichever tab, took it up last. */
export interface Resumable<State> {
  /** Goes up by one each time that a game starts or continues it. */
  turn: number;
  state: State | null;
  /** The lowest game speed that any of it was played at. */
  slowest: number;
}

export function resumableFormat<State>(
  name: string,
  state: v.GenericSchema<unknown, State>,
  describe: (state: State | null) => string,
): SaveFormat<Resumable<State>> {
  return {
    name,
    version: 1,
    schema: v.object({ turn: Count, state: v.nullable(state), slowest: Speed }),
    empty: { turn: 0, state: null, slowest: 1 },
    merge: later,
    adopt: (stored, imported) => (imported.state ? { ...imported, turn: stored.turn + 1 } : stored),
    describe: (data) => describe(data.state),
  };
}

function later<State>(stored: Resumable<State>, mine: Resumable<State>): Resumable<State> {
  return stored.turn > mine.turn ? stored : mine;
}

export interface Claim {
  turn: number;
  /** Saves the run as it now stands, unless another game has taken it up since. */
  save: () => void;
}

/** Takes the run up. A game that sees a higher `turn` than its claim's has been overtaken. */
export function claim<State>(
  update: Save<Resumable<State>>['update'],
  state: State,
  pace: { slowest: number },
): Claim {
  let turn = 0;
  const snapshot = () => ({ turn, state: structuredClone(state), slowest: pace.slowest });
  update((stored) => {
    turn = stored.turn + 1;
    return snapshot();
  });
  return { turn, save: () => void update((stored) => later(stored, snapshot())) };
}
