import * as v from 'valibot';
import { resumableFormat } from '../../runtime/resumable.ts';
import { beats, Count, Speed, type SaveFormat } from '../../runtime/saves.ts';
import { KEY_ROOMS, ROOM_IDS } from './rules/room.ts';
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

export const DREAM_SAVE = resumableFormat('dreams', ProgressSchema, (dream) =>
  dream ? `A dream with ${dream.keys.length} of 3 keys` : 'No dream',
);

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
  version: 1,
  schema: v.object({ mostStars: Count, bestSeconds: v.nullable(Count), starsSpeed: Speed, timeSpeed: Speed }),
  empty: { mostStars: 0, bestSeconds: null, starsSpeed: 1, timeSpeed: 1 },
  merge: betterOf,
  describe: ({ mostStars }) => `Most dream stars: ${mostStars}`,
};

export const ASSISTS: SaveFormat<Assists> = {
  name: 'dreams-assists',
  version: 1,
  schema: v.object({ endlessClouds: v.boolean(), noDamage: v.boolean() }),
  empty: { endlessClouds: false, noDamage: false },
  merge: (_stored, chosenHere) => chosenHere,
  describe: () => 'Dream helpers',
};
