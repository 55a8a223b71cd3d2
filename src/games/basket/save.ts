import * as v from 'valibot';
import { beats, Count, higherOfEach, migration, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { LANDS, type Land } from './lands.ts';
import { MEDALS, medalsWon, type Ladder } from './rules/medals.ts';

const byLand = <Each extends v.GenericSchema>(each: Each) =>
  v.object({ unicorn: each, animal: each, funky: each, witch: each });

/**
 * A best score, the lowest game speed of the run that made it, and how many medals have been won. A lower score
 * in the other shape may have won them.
 */
export const BestSchema = v.object({
  score: Count,
  speed: Speed,
  medals: v.pipe(Count, v.maxValue(MEDALS.length)),
});
const Schema = byLand(BestSchema);

export type Best = v.InferOutput<typeof BestSchema>;
export type Bests = v.InferOutput<typeof Schema>;

export const NO_BEST: Best = { score: 0, speed: 1, medals: 0 };

/** Version 1 held no medals: a score won them by one ladder, in either shape. */
const BestsV1 = byLand(v.object({ score: Count, speed: Speed }));

function withMedals(bests: v.InferOutput<typeof BestsV1>, ladder: Ladder) {
  return Object.fromEntries(
    LANDS.map((land) => [land, { ...bests[land], medals: medalsWon(bests[land].score, ladder) }]),
  );
}

export function betterOf(a: Best, b: Best): Best {
  const higher = beats(b.score, b.speed, a.score, a.speed) ? b : a;
  return { ...higher, medals: Math.max(a.medals, b.medals) };
}

export function withBest(bests: Bests, land: Land, best: Best): Bests {
  return { ...bests, [land]: betterOf(bests[land], best) };
}

function mergeBests(stored: Bests, other: Bests): Bests {
  return LANDS.reduce((merged, land) => withBest(merged, land, other[land]), stored);
}

export const BESTS: SaveFormat<Bests> = {
  name: 'basket',
  migrations: [migration(BestsV1, (bests) => withMedals(bests, [1200, 4000, 6500]))],
  schema: Schema,
  empty: { unicorn: NO_BEST, animal: NO_BEST, funky: NO_BEST, witch: NO_BEST },
  merge: mergeBests,
};

const PicnicsSchema = byLand(Count);

/** How many gentle rounds have been won in each land. */
export type Picnics = v.InferOutput<typeof PicnicsSchema>;

export const PICNICS: SaveFormat<Picnics> = {
  name: 'basket-gentle',
  migrations: [],
  schema: PicnicsSchema,
  empty: { unicorn: 0, animal: 0, funky: 0, witch: 0 },
  merge: higherOfEach,
};

/** All that the menu's cards show. */
export interface Records {
  bests: Bests;
  picnics: Picnics;
}

/** Records made by two, with whichever partner. Each of them has a copy. */
export const TOGETHER: SaveFormat<Records> = {
  name: 'basket-together',
  migrations: [
    migration(v.looseObject({ bests: BestsV1 }), (records) => ({
      ...records,
      bests: withMedals(records.bests, [4000, 8000, 16_000]),
    })),
  ],
  schema: v.object({ bests: Schema, picnics: PicnicsSchema }),
  empty: { bests: BESTS.empty, picnics: PICNICS.empty },
  merge: (stored, other) => ({
    bests: mergeBests(stored.bests, other.bests),
    picnics: higherOfEach(stored.picnics, other.picnics),
  }),
};
