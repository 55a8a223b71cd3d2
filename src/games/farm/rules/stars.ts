import { gardenRulesOf } from './modes.ts';
import type { FarmState } from './state.ts';

export function goalsReached(state: FarmState): number {
  return gardenRulesOf(state)
    .goalsOf(state.wave)
    .filter((goal) => state.garden.earned >= goal).length;
}

/** What the wave would earn if it ended now. With none, it would be lost. */
export function starsOf(state: FarmState): number {
  return Math.max(goalsReached(state), gardenRulesOf(state).leastStars);
}
