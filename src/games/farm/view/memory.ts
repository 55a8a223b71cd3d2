import type { FarmEvent } from '../rules/events.ts';
import { RARE_BONUS } from '../rules/tuning.ts';

/** When a plot's plant last felt something, on the view's clock. */
export interface PlotMemory {
  plot: number;
  /** Planted, watered or gone thirsty: it springs from the change. */
  changedAt: number;
  sparkledAt: number;
  /** What it last handed over, and the last gift or bonus, which is shown bigger. */
  paid: number;
  gift: { at: number; amount: number };
}

const LONG_AGO = -10;

export function createMemory(plot: number): PlotMemory {
  // A different start for each, so that the flowers do not blink together.
  return {
    plot,
    changedAt: LONG_AGO - plot,
    sparkledAt: LONG_AGO,
    paid: 0,
    gift: { at: LONG_AGO, amount: 0 },
  };
}

export function remember(memory: PlotMemory, event: FarmEvent, now: number): void {
  if (event.type === 'sparkled') {
    memory.sparkledAt = now;
    memory.paid = event.amount;
  } else if (event.type === 'visitorGreeted') memory.gift = { at: now, amount: event.amount };
  else if (event.type !== 'visitorLanded' && event.type !== 'arrived') memory.changedAt = now;
  if (event.type === 'bloomed' && event.isRare) memory.gift = { at: now, amount: RARE_BONUS };
}
