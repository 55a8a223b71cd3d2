import type { FieldShape } from '../../../../sim/field.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { LANDS } from '../../lands.ts';
import { isOpen, JOURNEY, type Stars, type Station } from '../journey.ts';
import { routeOf, traceOf, type Spot } from './routes.ts';

export const pageOf = ({ land }: Station) => LANDS.indexOf(land);

export const stationsOn = (page: number) => JOURNEY.filter((station) => pageOf(station) === page);

export const isComplete = (stars: Stars) => JOURNEY.slice(-1).every(({ id }) => stars[id]);

/** Where the basket stands: past the stop just played if that is won, or else at the first with stars to win. */
export function placeOf(stars: Stars, from: Station | null): Station | undefined {
  if (from && isOpen(stars, from)) return (stars[from.id] && JOURNEY[JOURNEY.indexOf(from) + 1]) || from;
  const firstBelow = (count: number) => JOURNEY.find(({ id }) => (stars[id] ?? 0) < count);
  return firstBelow(1) ?? firstBelow(3) ?? JOURNEY.at(-1);
}

/** Which point of its page's road a stop is at. */
export function pointOf(shape: FieldShape, station: Station): number {
  const page = pageOf(station);
  return nth(routeOf(shape, page).stops, stationsOn(page).indexOf(station));
}

/** The way from a stop to a later one, or the same. Each page lies 100 to the right of the last. */
export function wayBetween(shape: FieldShape, from: Station, to: Station): Spot[] {
  return times(pageOf(to) - pageOf(from) + 1, (turned) => pageOf(from) + turned).flatMap((page) =>
    traceOf(
      routeOf(shape, page),
      page === pageOf(from) ? pointOf(shape, from) : undefined,
      page === pageOf(to) ? pointOf(shape, to) : undefined,
    ).map(([x, y]): Spot => [x + 100 * page, y]),
  );
}
