import * as v from 'valibot';
import { Count, laterOfEach, type SaveFormat } from '../../../runtime/saves/format.ts';
import { union } from '../../../sim/lists.ts';

const Ids = v.array(v.string());
const Chosen = v.nullable(v.string());
const ChoicesSchema = v.object({ weave: Chosen, hat: Chosen, trail: Chosen, pet: Chosen });

const Schema = v.object({
  /** All that she has ever caught. It is null until her first run, when her older records are counted in. */
  treats: v.nullable(Count),
  /** The prizes that she has been shown. */
  seen: Ids,
  /** The journeys whose ending she has watched. */
  endings: Ids,
  /** By seat. */
  choices: v.tuple([ChoicesSchema, ChoicesSchema]),
});

/** For each slot a prize's id, `PLAIN`, or null until something has been chosen. */
export type Choices = v.InferOutput<typeof ChoicesSchema>;
export type Slot = keyof Choices;
/** They are the same in gentle and ordinary play. */
export type Keepsakes = v.InferOutput<typeof Schema>;

export const PLAIN = 'plain';
const UNCHOSEN: Choices = { weave: null, hat: null, trail: null, pet: null };

export const KEEPSAKES: SaveFormat<Keepsakes> = {
  name: 'basket-prizes',
  migrations: [],
  schema: Schema,
  empty: { treats: null, seen: [], endings: [], choices: [UNCHOSEN, UNCHOSEN] },
  merge: (stored, other) => ({
    // Not a sum, which would double a jar each time that its own file was imported.
    treats: other.treats === null ? stored.treats : Math.max(stored.treats ?? 0, other.treats),
    seen: union(stored.seen, other.seen),
    endings: union(stored.endings, other.endings),
    choices: [
      laterOfEach(stored.choices[0], other.choices[0]),
      laterOfEach(stored.choices[1], other.choices[1]),
    ],
  }),
};
