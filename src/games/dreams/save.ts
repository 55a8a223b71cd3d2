import * as v from 'valibot';
import { resumableFormat } from '../../runtime/resumable.ts';
import { Count, type SaveFormat } from '../../runtime/saves.ts';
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

export const DREAM_SAVE = resumableFormat('dreams', ProgressSchema);

/** What outlasts a dream. */
export interface Records {
  mostStars: number;
  /** The quickest finished dream, if there is one. */
  bestSeconds: number | null;
}

export function betterOf(a: Records, b: Records): Records {
  const best = Math.min(a.bestSeconds ?? Infinity, b.bestSeconds ?? Infinity);
  return { mostStars: Math.max(a.mostStars, b.mostStars), bestSeconds: best === Infinity ? null : best };
}

export const RECORDS: SaveFormat<Records> = {
  name: 'dreams-records',
  version: 1,
  schema: v.object({ mostStars: Count, bestSeconds: v.nullable(Count) }),
  empty: { mostStars: 0, bestSeconds: null },
  merge: betterOf,
};

export const ASSISTS: SaveFormat<Assists> = {
  name: 'dreams-assists',
  version: 1,
  schema: v.object({ endlessClouds: v.boolean(), noDamage: v.boolean() }),
  empty: { endlessClouds: false, noDamage: false },
  merge: (_stored, chosenHere) => chosenHere,
};
