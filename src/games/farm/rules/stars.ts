import { gardenRulesOf } from './modes.ts';
import type { FarmState } from './state.ts';
import type { Goals } from './waves.ts';

/** This wave's, for the farmers who have worked in it. */
export function goalsNow(state: FarmState): Goals {
  const [one, two, three] = gardenRulesOf(state).goalsOf(state.wave);
  const { raises } = state.garden;
  return [one + raises[0], two + raises[1], three + raises[2]];
}

export function goalsReached(state: FarmState): number {
  return goalsNow(state).filter((goal) => state.garden.earned >= goal).length;
}

/** What the wave would earn if it ended now. With none, it would be lost. */
export function starsOf(state: FarmState): number {
  return Math.max(goalsReached(state), gardenRulesOf(state).leastStars);
}
