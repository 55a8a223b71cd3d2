import * as v from 'valibot';
import { Count, laterOfEach, type SaveFormat } from '../../../runtime/saves/format.ts';
import { union } from '../../../sim/lists.ts';
import { ALL_STARS } from '../rooms/list.ts';
import type { Progress } from '../rules/state.ts';
import { earnedBy, type Prize, type Slot } from './prizes.ts';

/** A prize's id, `OWN`, or null until something has been chosen. */
export type Outfit = Record<Slot, string | null>;
export const OWN = 'own';

/** It outlasts every dream, and is the same in gentle and ordinary play. */
export interface Wardrobe {
  /** The most in any one dream. */
  stars: number;
  /** Every feather that was ever found, so that those of different dreams add up. */
  feathers: string[];
  /** The prizes that have been seen in the wardrobe. */
  seen: string[];
  /** By seat. */
  outfits: [Outfit, Outfit];
}

const Ids = v.array(v.string());
const OutfitSchema = v.object({ nightcap: v.nullable(v.string()), pyjamas: v.nullable(v.string()) });
const UNCHOSEN: Outfit = { nightcap: null, pyjamas: null };

export const WARDROBE: SaveFormat<Wardrobe> = {
  name: 'dreams-wardrobe',
  migrations: [],
  schema: v.object({
    stars: Count,
    feathers: Ids,
    seen: Ids,
    outfits: v.tuple([OutfitSchema, OutfitSchema]),
  }),
  empty: { stars: 0, feathers: [], seen: [], outfits: [UNCHOSEN, UNCHOSEN] },
  merge: (stored, other) => ({
    ...withFinds(stored, other),
    seen: union(stored.seen, other.seen),
    outfits: [
      laterOfEach(stored.outfits[0], other.outfits[0]),
      laterOfEach(stored.outfits[1], other.outfits[1]),
    ],
  }),
  isPossible: ({ stars }) => stars <= ALL_STARS,
};

export type Finds = Pick<Wardrobe, 'stars' | 'feathers'>;

export function findsOf({ stars, feathers }: Progress): Finds {
  return { stars: stars.length, feathers };
}

export function withFinds(wardrobe: Wardrobe, finds: Finds): Wardrobe {
  return {
    ...wardrobe,
    // Edited rooms may hold more, and a count beyond the real ones could not be imported.
    stars: Math.min(Math.max(wardrobe.stars, finds.stars), ALL_STARS),
    feathers: union(wardrobe.feathers, finds.feathers),
  };
}

export function countsOf({ stars, feathers }: Finds) {
  return { stars, feathers: feathers.length };
}

export function prizesOf(finds: Finds): Prize[] {
  return earnedBy(countsOf(finds));
}

export function unseenIn(wardrobe: Wardrobe): Prize[] {
  return prizesOf(wardrobe).filter(({ id }) => !wardrobe.seen.includes(id));
}

export function withSeen(wardrobe: Wardrobe, prizes: readonly Prize[]): Wardrobe {
  return {
    ...wardrobe,
    seen: union(
      wardrobe.seen,
      prizes.map(({ id }) => id),
    ),
  };
}

export function withWorn(wardrobe: Wardrobe, seat: number, slot: Slot, id: string): Wardrobe {
  const outfitOf = (each: 0 | 1) => ({ ...wardrobe.outfits[each], ...(each === seat && { [slot]: id }) });
  return { ...wardrobe, outfits: [outfitOf(0), outfitOf(1)] };
}
