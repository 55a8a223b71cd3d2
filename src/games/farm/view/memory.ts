import type { FarmEvent } from '../rules/events.ts';
import type { Plant } from '../rules/state.ts';
import { LANDING_SECONDS, RARE_BONUS } from '../rules/tuning.ts';

/** What a plot shows, and when its plant last felt something, on the view's clock. */
export interface PlotMemory {
  plot: number;
  /** The plant as it is seen, which stays as it was until `dueAt` while a seed or a drink is in the air. */
  plant: Plant | null;
  dueAt: number;
  /** Planted, watered or gone thirsty: it springs from the change. */
  changedAt: number;
  sparkledAt: number;
  /** When it bloomed in a rare colour. */
  spotlitAt: number;
  /** What it last handed over, and the last gift or bonus, which is shown bigger. */
  paid: number;
  gift: { at: number; amount: number };
}

const LONG_AGO = -10;

export function createMemory(plot: number, plant: Plant | null = null): PlotMemory {
  // A different start for each, so that the flowers do not blink together.
  const changedAt = LONG_AGO - plot;
  return {
    plot,
    plant: plant && { ...plant },
    dueAt: changedAt,
    changedAt,
    sparkledAt: LONG_AGO,
    spotlitAt: LONG_AGO,
    paid: 0,
    gift: { at: LONG_AGO, amount: 0 },
  };
}

export function remember(memory: PlotMemory, event: FarmEvent, now: number): void {
  if (event.type === 'sparkled') {
    memory.sparkledAt = now;
    memory.paid = event.amount;
  } else if (event.type === 'visitorGreeted') memory.gift = { at: now, amount: event.amount };
  else if (event.type === 'thirsty' || event.type === 'dug') memory.dueAt = now;
  else if (event.type !== 'visitorLanded' && event.type !== 'arrived') memory.dueAt = now + LANDING_SECONDS;
  if (event.type === 'bloomed' && event.isRare) {
    memory.spotlitAt = memory.dueAt;
    memory.gift = { at: memory.dueAt, amount: RARE_BONUS };
  }
}

/** Shows the plant as it really is, unless something has yet to land on it. */
export function catchUp(memory: PlotMemory, plant: Plant | null = null, now: number): void {
  if (now < memory.dueAt) return;
  memory.changedAt = memory.dueAt;
  memory.plant = plant && Object.assign(memory.plant ?? {}, plant);
}
