import { LANDS, type Land } from '../lands.ts';
import { STOPS as animal } from './lands/animal/stops.ts';
import { STOPS as funky } from './lands/funky/stops.ts';
import type { NamedStop } from './lands/land.ts';
import { STOPS as unicorn } from './lands/unicorn/stops.ts';
import { STOPS as witch } from './lands/witch/stops.ts';

const STOPS: Record<Land, readonly NamedStop[]> = { unicorn, animal, funky, witch };

export interface Station extends NamedStop {
  land: Land;
  /** It is its land's last. */
  isSetPiece: boolean;
}

/** Every stop, in the order of the path. */
export const JOURNEY: readonly Station[] = LANDS.flatMap((land) =>
  STOPS[land].map((stop, index, all) => ({ ...stop, land, isSetPiece: index === all.length - 1 })),
);

/** The most stars won at each stop, by its id. */
export type Stars = Partial<Record<string, number>>;

/** A stop is open once the one before it has a star. */
export function isOpen(stars: Stars, { id }: Station): boolean {
  const before = JOURNEY[JOURNEY.findIndex((station) => station.id === id) - 1];
  return !before || Boolean(stars[id] || stars[before.id]);
}
