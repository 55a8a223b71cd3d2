import * as v from 'valibot';
import type { SaveFormat } from '../../../runtime/saves/format.ts';
import type { RoundName } from '../rules/modes.ts';

const StarsSchema = v.record(v.string(), v.picklist([1, 2, 3]));
const Schema = v.object({ ordinary: StarsSchema, gentle: StarsSchema });

/** The most stars won at each stop, by its id. Gentle play has a journey of its own. */
export type Journeys = v.InferOutput<typeof Schema>;
type Journey = Journeys['ordinary'];

export const JOURNEY_OF: Record<RoundName, keyof Journeys> = { endless: 'ordinary', picnic: 'gentle' };

function most(stored: Journey, other: Journey): Journey {
  const better = Object.entries(other).filter(([id, stars]) => stars > (stored[id] ?? 0));
  return { ...stored, ...Object.fromEntries(better) };
}

export const JOURNEYS: SaveFormat<Journeys> = {
  name: 'basket-adventure',
  migrations: [],
  schema: Schema,
  empty: { ordinary: {}, gentle: {} },
  merge: (stored, other) => ({
    ordinary: most(stored.ordinary, other.ordinary),
    gentle: most(stored.gentle, other.gentle),
  }),
};

export function withStars(journeys: Journeys, journey: keyof Journeys, id: string, stars: number): Journeys {
  return { ...journeys, [journey]: most(journeys[journey], v.parse(StarsSchema, { [id]: stars })) };
}

/** A stop counts once, by the better of the two journeys. A stop's id begins with its land. */
export function starsWon({ ordinary, gentle }: Journeys, land = ''): number {
  return Object.entries(most(ordinary, gentle)).reduce(
    (sum, [id, stars]) => sum + (id.startsWith(land) ? stars : 0),
    0,
  );
}
