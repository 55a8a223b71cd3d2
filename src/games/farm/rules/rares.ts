// Luck belongs to a plot and not to a seed, so digging up and replanting never buys another chance.
import { toTicks } from '../../../sim/game.ts';
import { between } from '../../../sim/random.ts';
import { gardenRulesOf } from './modes.ts';
import type { FarmState } from './state.ts';
import { atLevel } from './tools.ts';
import { CARE_SECONDS, SURE_RARE } from './tuning.ts';

/** Whether the garden is still owed its first rare bloom, with this share of the wave gone. */
export function isRareOwed(state: FarmState, share: number): boolean {
  const { hasHadRare, wave, garden } = state;
  const ticks = toTicks(gardenRulesOf(state).waveSeconds * share);
  return !hasHadRare && wave >= SURE_RARE.wave && garden.ticks >= ticks;
}

/** Whether a drink turns a plot's flower rare. Its first bloom has a chance, and so has each spell of care after it. */
export function isLucky(state: FarmState, plot: number): boolean {
  const { care } = state.garden;
  if (isRareOwed(state, SURE_RARE.atNextDrink)) return true;
  if ((care[plot] ?? Infinity) < toTicks(CARE_SECONDS)) return false;
  care[plot] = 0;
  return between(state.random, 0, atLevel(gardenRulesOf(state).rareOneIn, state.tools.charm)) < 1;
}
