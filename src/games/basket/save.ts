import * as v from 'valibot';
import { beats, Count, Speed, type SaveFormat } from '../../runtime/saves/format.ts';
import { LANDS, type Land } from './lands.ts';

/** A best score, and the lowest game speed of the run that made it. */
const BestSchema = v.object({ score: Count, speed: Speed });
const Schema = v.object({ unicorn: BestSchema, animal: BestSchema, funky: BestSchema, witch: BestSchema });

export type Best = v.InferOutput<typeof BestSchema>;
export type Bests = v.InferOutput<typeof Schema>;

const NO_BEST: Best = { score: 0, speed: 1 };

export function betterOf(a: Best, b: Best): Best {
  return beats(b.score, b.speed, a.score, a.speed) ? b : a;
}

export function withBest(bests: Bests, land: Land, best: Best): Bests {
  return { ...bests, [land]: betterOf(bests[land], best) };
}

function mergeBests(stored: Bests, other: Bests): Bests {
  return LANDS.reduce((merged, land) => withBest(merged, land, other[land]), stored);
}

export const BESTS: SaveFormat<Bests> = {
  name: 'basket',
  migrations: [],
  schema: Schema,
  empty: { unicorn: NO_BEST, animal: NO_BEST, funky: NO_BEST, witch: NO_BEST },
  merge: mergeBests,
};

const PicnicsSchema = v.object({ unicorn: Count, animal: Count, funky: Count, witch: Count });

/** How many gentle rounds have been won in each land. */
export type Picnics = v.InferOutput<typeof PicnicsSchema>;

function mergePicnics(stored: Picnics, other: Picnics): Picnics {
  return LANDS.reduce((merged, land) => ({ ...merged, [land]: Math.max(stored[land], other[land]) }), stored);
}

export const PICNICS: SaveFormat<Picnics> = {
  name: 'basket-gentle',
  migrations: [],
  schema: PicnicsSchema,
  empty: { unicorn: 0, animal: 0, funky: 0, witch: 0 },
  merge: mergePicnics,
};

/** All that the menu's cards show. */
export interface Records {
  bests: Bests;
  picnics: Picnics;
}

/** Records made by two, with whichever partner. Each of them has a copy. */
export const TOGETHER: SaveFormat<Records> = {
  name: 'basket-together',
  migrations: [],
  schema: v.object({ bests: Schema, picnics: PicnicsSchema }),
  empty: { bests: BESTS.empty, picnics: PICNICS.empty },
  merge: (stored, other) => ({
    bests: mergeBests(stored.bests, other.bests),
    picnics: mergePicnics(stored.picnics, other.picnics),
  }),
};
