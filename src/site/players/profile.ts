import * as v from 'valibot';
import type { SaveFormat } from '../../runtime/saves/format.ts';
import type { SiteWords } from '../words/index.ts';

export const FACES = [
  'panda',
  'fox',
  'frog',
  'rabbit',
  'lion',
  'elephant',
  'pig',
  'mouse',
  'cat',
  'dog',
  'chick',
  'giraffe',
] as const;
export type FaceName = (typeof FACES)[number];

export const LONGEST_NAME = 12;
const MOST_IDS = 12;

/** One short line, without the unseen characters that turn the words around it back to front. */
function tidyName(name: string): string {
  const line = name
    .normalize()
    .replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
  return Array.from(line).slice(0, LONGEST_NAME).join('').trim();
}

const Time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Schema = v.object({
  /** Who she is in a progress file: her own, and those of her selves on other devices. Keys cannot tell. */
  ids: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(32))),
    v.transform((ids) => [...new Set(ids)].slice(0, MOST_IDS)),
  ),
  face: v.picklist(FACES),
  name: v.pipe(v.string(), v.transform(tidyName)),
  isGentle: v.boolean(),
  isRemoved: v.boolean(),
  addedAt: Time,
  chosenAt: Time,
});

export type Profile = v.InferOutput<typeof Schema>;

export interface Player extends Profile {
  storageKey: string;
}

/** Who a player is. It lies beside her other saves, so there is no list of players to lose. */
export const PROFILE: SaveFormat<Profile> = {
  name: 'player',
  migrations: [],
  schema: Schema,
  empty: { ids: [], face: FACES[0], name: '', isGentle: false, isRemoved: false, addedAt: 0, chosenAt: 0 },
  merge: (_stored, chosen) => chosen,
};

/** What to call her. */
export const nameOf = (t: SiteWords, { name, face }: Profile) => name || t(`animals.${face}`);

export function freeFace(holders: readonly Profile[]): FaceName | undefined {
  return FACES.find((face) => holders.every((holder) => holder.face !== face));
}
