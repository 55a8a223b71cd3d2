import * as v from 'valibot';
import { beats, Count, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { resumableFormat } from '../../runtime/saves/resumable.ts';
import { ALL_STARS, KEY_ROOMS, ROOM_IDS } from './rules/room.ts';
import type { Assists, Progress } from './rules/state.ts';

const RoomId = v.picklist(ROOM_IDS);
const isUnique = (items: string[]) => new Set(items).size === items.length;

const ProgressSchema: v.GenericSchema<unknown, Progress> = v.object({
  room: RoomId,
  checkpoints: v.record(RoomId, v.string()),
  keys: v.pipe(v.array(v.picklist(KEY_ROOMS)), v.check<Progress['keys']>(isUnique)),
  stars: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[a-z]+-\d$/))), v.check(isUnique)),
  cracks: v.pipe(Count, v.maxValue(3)),
  ticks: Count,
});

export const DREAM_SAVE = resumableFormat({
  name: 'dreams',
  migrations: [],
  schema: ProgressSchema,
  progressOf: ({ keys, stars }) => keys.length + stars.length,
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

export const ASSISTS: SaveFormat<Assists> = {
  name: 'dreams-assists',
  migrations: [],
  schema: v.object({ endlessClouds: v.boolean(), noDamage: v.boolean() }),
  empty: { endlessClouds: false, noDamage: false },
  merge: (_stored, chosenHere) => chosenHere,
  isPreference: true,
};
