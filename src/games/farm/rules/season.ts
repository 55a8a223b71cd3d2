import { starsOf } from './stars.ts';
import type { FarmState } from './state.ts';
import { SEASON_WAVES } from './waves.ts';

/** The first wave that she has not won. Playing an earlier one again never moves it. */
export function placeOf({ wave, stars }: Pick<FarmState, 'wave' | 'stars'>): number {
  return Math.max(wave, stars.length + 1);
}

/** The wave that follows the results. */
export function nextWaveOf(state: FarmState): number {
  return Math.max(placeOf(state), state.wave + Number(starsOf(state) > 0));
}

/** Keeps the better of this wave's stars and those that it had. */
export function noteStars(state: FarmState): void {
  const { stars, wave } = state;
  // Older saves kept no stars past the season, and a wave that was won had at least one.
  while (stars.length < wave - 1) stars.push(1);
  if (starsOf(state) > 0) stars[wave - 1] = Math.max(stars[wave - 1] ?? 0, starsOf(state));
}

/** The ending follows the last wave, and any that is played again from it. */
export function endsSeason(state: FarmState): boolean {
  return state.wave <= SEASON_WAVES && nextWaveOf(state) === SEASON_WAVES + 1;
}
