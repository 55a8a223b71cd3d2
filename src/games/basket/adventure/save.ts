import * as v from 'valibot';
import { higherOfEach, type SaveFormat } from '../../../runtime/saves/format.ts';
import { sum } from '../../../sim/lists.ts';
import type { RoundName } from '../rules/modes.ts';

const StarsSchema = v.record(v.string(), v.picklist([1, 2, 3]));
const Schema = v.object({ ordinary: StarsSchema, gentle: StarsSchema });

/** The most stars won at each stop, by its id. Gentle play has a journey of its own. */
export type Journeys = v.InferOutput<typeof Schema>;

export const JOURNEY_OF: Record<RoundName, keyof Journeys> = { endless: 'ordinary', picnic: 'gentle' };

export const JOURNEYS: SaveFormat<Journeys> = {
  name: 'basket-adventure',
  migrations: [],
  schema: Schema,
  empty: { ordinary: {}, gentle: {} },
  merge: (stored, other) => ({
    ordinary: higherOfEach(stored.ordinary, other.ordinary),
    gentle: higherOfEach(stored.gentle, other.gentle),
  }),
};

export function withStars(journeys: Journeys, journey: keyof Journeys, id: string, stars: number): Journeys {
  return { ...journeys, [journey]: higherOfEach(journeys[journey], v.parse(StarsSchema, { [id]: stars })) };
}

/** A stop counts once, by the better of the two journeys. A stop's id begins with its land. */
export function starsWon({ ordinary, gentle }: Journeys, land = ''): number {
  const stops = Object.entries(higherOfEach(ordinary, gentle));
  return sum(stops.map(([id, stars]) => (id.startsWith(land) ? stars : 0)));
}
