import { toTicks } from '../../../sim/game.ts';
import type { BasketState } from '../rules/state.ts';

/** Links count in steps, so this can never change. */
export const TICKS_PER_STEP = 3;
/** No link has room for more. */
export const MOST_STEPS = toTicks(30 * 60) / TICKS_PER_STEP;

/** By seat, where a basket was at each step of the director's clock. That clock keeps it in time with the drops. */
export type Trace = number[][];

export const beginTrace = ({ baskets }: BasketState): Trace => baskets.map(({ x }) => [x]);

/** Call it after each tick. */
export function extendTrace(trace: Trace, { baskets, director }: BasketState): void {
  for (const { seat, x } of baskets) {
    const places = trace[seat];
    if (places && places.length < MOST_STEPS && places.length * TICKS_PER_STEP === director.tick)
      places.push(x);
  }
}
