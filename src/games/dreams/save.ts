import * as v from 'valibot';
import { beats, Count, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { resumableFormat } from '../../runtime/saves/resumable.ts';
import { ADD_FINDS } from './migrations/add-finds.ts';
import { ADD_SHARED_MARK } from './migrations/add-shared-mark.ts';
import { TO_VERSION_2 } from './migrations/to-version-2.ts';
import { ALL_STARS } from './rooms/list.ts';
import type { Assists, Progress } from './rules/state.ts';

const isUnique = (items: string[]) => new Set(items).size === items.length;
/** Any id will do, so that a save outlasts every change to the rooms. */
const Ids = v.pipe(v.array(v.string()), v.check(isUnique));

const ProgressSchema: v.GenericSchema<unknown, Progress> = v.object({
  room: v.string(),
  checkpoint: v.nullable(v.string()),
  reached: Ids,
  won: Ids,
  keys: Ids,
  stars: Ids,
  feathers: Ids,
  moons: Ids,
  friends: Ids,
  ended: Ids,
  padlocks: Count,
  cracks: v.pipe(Count, v.maxValue(3)),
  pieces: Count,
  isFinished: v.boolean(),
  isShared: v.boolean(),
  ticks: Count,
});

const DREAM = {
  schema: ProgressSchema,
  progressOf: ({ reached, keys, stars }: Progress) => reached.length + keys.length + stars.length,
};

export const DREAM_SAVE = resumableFormat({
  ...DREAM,
  name: 'dreams',
  migrations: [TO_VERSION_2, ADD_SHARED_MARK, ADD_FINDS],
});
export const GENTLE_DREAM_SAVE = resumableFormat({
  ...DREAM,
  name: 'dreams-gentle',
  migrations: [ADD_SHARED_MARK, ADD_FINDS],
});

/** What outlasts a dream. */
export interface Records {
  mostStars: number;
  /** The quickest finished dream, if there is one. */
  bestSeconds: number | null;
  /** The lowest game speed of the dreams that made those records. */
  starsSpeed: number;
  timeSpeed: number;
}

export function betterOf(a: Records, b: Records): Records {
  const { mostStars, starsSpeed } = beats(b.mostStars, b.starsSpeed, a.mostStars, a.starsSpeed) ? b : a;
  const { bestSeconds, timeSpeed } = (b.bestSeconds ?? Infinity) < (a.bestSeconds ?? Infinity) ? b : a;
  return { mostStars, starsSpeed, bestSeconds, timeSpeed };
}

export const RECORDS: SaveFormat<Records> = {
  name: 'dreams-records',
  migrations: [],
  schema: v.object({ mostStars: Count, bestSeconds: v.nullable(Count), starsSpeed: Speed, timeSpeed: Speed }),
  empty: { mostStars: 0, bestSeconds: null, starsSpeed: 1, timeSpeed: 1 },
  merge: betterOf,
  isPossible: ({ mostStars, bestSeconds }) => mostStars <= ALL_STARS && bestSeconds !== 0,
};

export const GENTLE_RECORDS: SaveFormat<Records> = { ...RECORDS, name: 'dreams-gentle-records' };
export const TOGETHER_RECORDS: SaveFormat<Records> = { ...RECORDS, name: 'dreams-together-records' };
export const GENTLE_TOGETHER_RECORDS: SaveFormat<Records> = {
  ...RECORDS,
  name: 'dreams-gentle-together-records',
};

/** Each way of playing has a dream and records of its own. */
export function savesFor(isGentle: boolean) {
  return isGentle
    ? { dream: GENTLE_DREAM_SAVE, records: GENTLE_RECORDS, together: GENTLE_TOGETHER_RECORDS }
    : { dream: DREAM_SAVE, records: RECORDS, together: TOGETHER_RECORDS };
}

export const ASSISTS: SaveFormat<Assists> = {
  name: 'dreams-assists',
  migrations: [],
  schema: v.object({ endlessClouds: v.boolean(), noDamage: v.boolean() }),
  empty: { endlessClouds: false, noDamage: false },
  merge: (_stored, chosenHere) => chosenHere,
  isPreference: true,
};
