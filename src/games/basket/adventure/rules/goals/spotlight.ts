import { TICK_SECONDS } from '../../../../../sim/game.ts';
import type { Spell } from '../script.ts';
import { count, isDuring, noteSpell, type Errand } from './errand.ts';

export const SPOT_REACH = 75;

/** Each second that a basket keeps in the moving light counts. One spot is lit at a time. */
export function spotlight(
  spots: readonly (Spell & { xAt: (seconds: number) => number })[],
  pace: number,
): Errand {
  const spotAt = (seconds: number) => spots.find((spot) => isDuring(seconds, spot))?.xAt(seconds);

  return {
    most: Math.floor(spots.reduce((sum, { at, until }) => sum + until - at, 0)),
    wants: () => false,
    placeFor: (_state, _seat, seconds) => spotAt(seconds),
    follow(state, events) {
      const { progress, baskets, field } = state;
      noteSpell(state, spots, events);
      const x = spotAt(state.clock);
      if (x === undefined || baskets.every((basket) => Math.abs(basket.x - x) > SPOT_REACH)) return;
      progress.glow += TICK_SECONDS * pace;
      if (progress.glow < 1) return;
      progress.glow -= 1;
      count(state, { x, y: field.rimY }, events);
    },
  };
}
