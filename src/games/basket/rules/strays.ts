import { toTicks } from '../../../sim/game.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { between, shuffled } from '../../../sim/random.ts';
import type { Field } from './field.ts';
import { ramp } from './pace.ts';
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
const SLACK_TICKS = toTicks(0.15);

export type Waypoint = Pick<Cue, 'tick' | 'x'>;

/** Single poisons for the time that `route` takes, each well away from a basket that follows it. */
export function planStrays(
  director: Director,
  field: Field,
  route: readonly Waypoint[],
  until: number,
): Cue[] {
  const strays: Cue[] = [];
  while (director.nextStray <= until) {
    const tick = director.nextStray;
    const x = dealColumn(director, field, (column) =>
      [-SLACK_TICKS, 0, SLACK_TICKS].every(
        (slack) => Math.abs(column - routeX(route, tick + slack)) >= ramp(TRAIL_CLEARANCE, tick),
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
    const columns = Array.from(
      { length: steps + 1 },
      (_, index) => BASKET_HALF_WIDTH + (span * index) / steps,
    );
    director.strayColumns = [...new Set([...director.strayColumns, ...shuffled(director.random, columns)])];
  }
  const column = director.strayColumns.find(suits);
  director.strayColumns = director.strayColumns.filter((other) => other !== column);
  return column;
}

function routeX(route: readonly Waypoint[], tick: number): number {
  const { x } = route.reduce((from, to) => {
    if (from.tick >= tick) return from;
    const reached = clamp((tick - from.tick) / Math.max(to.tick - from.tick, 1), 0, 1);
    return { tick: to.tick, x: lerp(from.x, to.x, reached) };
  });
  return x;
}
