import type { Kind } from './kinds.ts';
import { gardenRulesOf } from './modes.ts';
import { starsOf } from './stars.ts';
import type { FarmState } from './state.ts';
import { PRESENT } from './tuning.ts';

/**
 * The flower that a child who has never opened the shop is given before a wave, if what she has just earned would
 * not safely win it. One who has looked and bought no flower gets hers once she has lost.
 */
export function presentBefore(state: FarmState, wave: number): Kind | undefined {
  const { newThings, goalsOf } = gardenRulesOf(state);
  const [target] = goalsOf(wave);
  const isAtRisk = state.hasShopped ? starsOf(state) === 0 : state.garden.earned < target * PRESENT.margin;
  const isDue = newThings === 'shop' && wave > 1 && state.kinds.length === 1 && isAtRisk;
  return isDue ? PRESENT.kind : undefined;
}
