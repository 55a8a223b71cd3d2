import * as v from 'valibot';
import { isSameData, migration, Speed, type AnyFormat, type Migration, type SaveFormat } from './format.ts';
import type { Save } from './storage.ts';

/** A run, as it stood at some moment. */
export interface Snapshot<State> {
  state: State;
  /** The lowest game speed that any of it was played at. */
  slowest: number;
}

/** A run in progress. It belongs to whichever game, in whichever tab, took it up last. */
export interface Resumable<State> {
  /** Goes up each time that a game takes it up. */
  turn: number;
  state: State | null;
  slowest: number;
  /** The runs whose place it took, latest first, for the player to bring back. */
  replaced: Snapshot<State>[];
}

export interface ResumableFormat<State> extends SaveFormat<Resumable<State>> {
  /** Makes a run the current one. Whichever was is kept. */
  takeUp: (stored: Resumable<State>, run: Snapshot<State>) => Resumable<State>;
  /** Keeps runs for later, and leaves the current one as it is. */
  keep: (stored: Resumable<State>, runs: readonly Snapshot<State>[]) => Resumable<State>;
}

interface StateFormat<State> {
  name: string;
  /** Of the state alone. */
  migrations: readonly Migration[];
  schema: v.GenericSchema<unknown, State>;
  /** How far a run has got, so that a string of fresh starts never pushes a long run out. */
  progressOf: (state: State) => number;
}

export const MOST_KEPT = 10;

const Turn = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

function schemaFor<State>(state: v.GenericSchema<unknown, State>) {
  return v.object({
    turn: Turn,
    state: v.nullable(state),
    slowest: Speed,
    // Version 1 kept none.
    replaced: v.optional(v.array(v.object({ state, slowest: Speed })), []),
  });
}

function ofEveryRun(migrate: Migration): Migration {
  return migration(schemaFor(v.unknown()), (data) => ({
    ...data,
    state: data.state === null ? null : migrate(data.state),
    replaced: data.replaced.map((run) => ({ ...run, state: migrate(run.state) })),
  }));
}

export function currentOf<State>({ state, slowest }: Resumable<State>): Snapshot<State> | null {
  return state === null ? null : { state, slowest };
}

export function runsIn<State>(data: Resumable<State>): Snapshot<State>[] {
  const current = currentOf(data);
  return current ? [current, ...data.replaced] : data.replaced;
}

/** By the clock, two tabs never take the same turn, even when storage is too full to tell one of the other. */
export function nextTurn({ turn }: Resumable<unknown>): number {
  return Math.max(turn + 1, Date.now());
}

export function isResumable(format: AnyFormat): format is ResumableFormat<unknown> {
  return 'takeUp' in format;
}

export function resumableFormat<State>(stateFormat: StateFormat<State>): ResumableFormat<State> {
  const { name, migrations, schema, progressOf } = stateFormat;

  function keep(stored: Resumable<State>, runs: readonly Snapshot<State>[]): Resumable<State> {
    const all = [...runs, ...stored.replaced].filter(
      ({ state }, index, list) =>
        !isSameData(state, stored.state) && index === list.findIndex((run) => isSameData(run.state, state)),
    );
    const [latest, ...earlier] = all;
    earlier.sort((a, b) => progressOf(b.state) - progressOf(a.state));
    const staying = new Set([latest, ...earlier.slice(0, MOST_KEPT - 1)]);
    return { ...stored, replaced: all.filter((run) => staying.has(run)) };
  }

  return {
    name,
    migrations: migrations.map(ofEveryRun),
    schema: schemaFor(schema),
    empty: { turn: 0, state: null, slowest: 1, replaced: [] },
    merge: (stored, mine) => (stored.turn > mine.turn ? keep(stored, runsIn(mine)) : mine),
    keep,
    takeUp: (stored, run) => keep({ ...run, turn: nextTurn(stored), replaced: [] }, runsIn(stored)),
  };
}

/** One game's hold on the save. */
export interface Claim<State> {
  snapshot: () => Snapshot<State>;
  /** Makes this run the saved one, and keeps whichever was. */
  takeUp: () => void;
  /** Saves the run as it now stands, unless it has been overtaken. */
  save: () => void;
  /** Whether another game has taken the save up since this one did. */
  isOvertaken: (stored: Resumable<State>) => boolean;
}

export function claim<State>(
  format: ResumableFormat<State>,
  update: Save<Resumable<State>>['update'],
  state: State,
  speedMark: { slowest: number },
): Claim<State> {
  let turn = 0;
  const snapshot = () => ({ state: structuredClone(state), slowest: speedMark.slowest });
  const isOvertaken = (stored: Resumable<State>) => stored.turn > turn;

  function takeUp(stored: Resumable<State>): Resumable<State> {
    const taken = format.takeUp(stored, snapshot());
    turn = taken.turn;
    return taken;
  }

  return {
    snapshot,
    isOvertaken,
    takeUp: () => void update(takeUp),
    save: () => void update((stored) => (isOvertaken(stored) ? stored : { ...stored, ...snapshot(), turn })),
  };
}
