import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { seedsLeft } from './plants.ts';
import { kindsInBloom, mixMultiplier } from './sparkles.ts';
import type { FarmState } from './state.ts';
import { goalsOf, starsFor, WAVE_SECONDS } from './waves.ts';
import { isDusk } from './weather.ts';

export type FarmHud = ReturnType<typeof hud>;

export function hud(state: FarmState) {
  const { wave, garden } = state;
  return {
    phase: state.phase,
    isShopping: state.isShopping,
    receipt: state.receipt.map(({ ware }) => ware),
    wave,
    time: WAVE_SECONDS - Math.floor(garden.ticks / TICKS_PER_SECOND),
    isDusk: isDusk(state),
    seeds: seedsLeft(garden),
    purse: state.purse,
    earned: garden.earned,
    target: goalsOf(wave)[0],
    stars: starsFor(wave, garden.earned),
    seasonStars: [...state.stars],
    mix: mixMultiplier(kindsInBloom(garden)),
    kinds: [...state.kinds],
    chosen: state.chosen,
    ...state.tools,
    farmerPlot: garden.farmer.goal,
    visitorPlot: garden.visitor?.plot ?? null,
    planted: garden.plots.map((plant) => plant?.kind ?? null),
    stages: garden.plots.map((plant) => plant?.stage ?? null),
    thirsty: garden.plots.map((plant) => plant?.water === 0),
  };
}
