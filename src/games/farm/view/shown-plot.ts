import type { FarmEvent } from '../rules/events.ts';
import type { Plant } from '../rules/state.ts';
import { LANDING_SECONDS } from '../rules/tuning.ts';

/** What a plot shows, which lags behind the rules while a seed or a drink is in the air. */
export interface ShownPlot {
  plot: number;
  /** The plant as it is seen. It stays as it was until `dueAt`, on the view's clock. */
  plant: Plant | null;
  dueAt: number;
  /** Planted, watered or gone thirsty: it springs from the change. */
  changedAt: number;
}

/** How many seconds after each change it is seen. */
const DELAYS: Partial<Record<FarmEvent['type'], number>> = {
  planted: LANDING_SECONDS,
  watered: LANDING_SECONDS,
  sprouted: LANDING_SECONDS,
  bloomed: LANDING_SECONDS,
  thirsty: 0,
  tickled: 0,
  dug: 0,
};

export function createShownPlot(plot: number, plant: Plant | null = null): ShownPlot {
  // Long ago, and different for each, so that the flowers do not blink together.
  const changedAt = -10 - plot;
  return { plot, plant: plant && { ...plant }, dueAt: changedAt, changedAt };
}

export function isAt(event: FarmEvent, plot: number): boolean {
  return 'plot' in event && event.plot === plot;
}

/** Shows the plant as it really is, unless something has yet to land on it. */
export function catchUp(
  shown: ShownPlot,
  plant: Plant | null,
  events: readonly FarmEvent[],
  now: number,
): void {
  for (const event of events) {
    const delay = DELAYS[event.type];
    // A second tap must not show a seed or a drink before it has landed.
    const isTooSoon = event.type === 'tickled' && now < shown.dueAt;
    if (delay !== undefined && !isTooSoon && isAt(event, shown.plot)) shown.dueAt = now + delay;
  }
  if (now < shown.dueAt) return;
  shown.changedAt = shown.dueAt;
  shown.plant = plant && Object.assign(shown.plant ?? {}, plant);
}
