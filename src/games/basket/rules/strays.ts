import { toTicks } from '../../../sim/game.ts';
import { times, union } from '../../../sim/lists.ts';
import { between, shuffled } from '../../../sim/random.ts';
import { ramp } from './difficulty.ts';
import type { Field } from './field.ts';
import type { Repertoire } from './repertoires.ts';
import type { Cue, Director } from './state.ts';
import {
  BASKET_HALF_WIDTH,
  POISON_SPACING_SECONDS,
  STRAY_POISON_SECONDS,
  TRAIL_CLEARANCE,
} from './tuning.ts';

/** Less than twice the reach of poison, so that there is nowhere to park between two columns. */
const COLUMN_WIDTH = 60;
/** A player is allowed to be this early or late along the trail. */
const SLACK_TICKS = toTicks(0.05);

export type Waypoint = Pick<Cue, 'tick' | 'x'>;

/** Single poisons for the time that `route` takes, each well away from a basket that follows it or its reflection. */
export function planStrays(
  director: Director,
  field: Field,
  route: readonly Waypoint[],
  placesFor: Repertoire['placesFor'],
  until: number,
): Cue[] {
  const strays: Cue[] = [];
  while (director.nextStray <= until) {
    const tick = director.nextStray;
    const { left, right } = stretchAt(route, tick);
    const clearance = ramp(TRAIL_CLEARANCE, tick);
    const x = dealColumn(director, field, (column) =>
      placesFor(column, field.width).every(
        (place) => place <= left - clearance || place >= right + clearance,
      ),
    );
    if (x !== undefined) strays.push({ tick, kind: 'poison', x });
    const seconds = ramp(STRAY_POISON_SECONDS, tick) * between(director.random, 0.7, 1.3);
    director.nextStray += toTicks(Math.max(seconds, POISON_SPACING_SECONDS));
  }
  return strays;
}

/** Takes the first column that suits. One that is passed over stays on top of the deck. */
function dealColumn(director: Director, field: Field, suits: (x: number) => boolean): number | undefined {
  if (!director.strayColumns.some(suits)) {
    const span = field.width - 2 * BASKET_HALF_WIDTH;
    const steps = Math.ceil(span / COLUMN_WIDTH);
    const columns = times(steps + 1, (index) => BASKET_HALF_WIDTH + (span * index) / steps);
    director.strayColumns = union(director.strayColumns, shuffled(director.random, columns));
  }
  const column = director.strayColumns.find(suits);
  director.strayColumns = director.strayColumns.filter((other) => other !== column);
  return column;
}

/** Everywhere that a basket on its way from treat to treat might be at `tick`. */
function stretchAt(route: readonly Waypoint[], tick: number): { left: number; right: number } {
  const places = route
    .filter((_, index) => {
      const headingHereFrom = route[index - 1]?.tick ?? -Infinity;
      const goneBy = route[index + 1]?.tick ?? Infinity;
      return tick > headingHereFrom - SLACK_TICKS && tick < goneBy + SLACK_TICKS;
    })
    .map(({ x }) => x);
  return { left: Math.min(...places), right: Math.max(...places) };
}
