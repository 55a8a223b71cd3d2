import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { offerOf } from './choice.ts';
import { gardenRulesOf, modesOf } from './modes.ts';
import { seedsLeft } from './plants.ts';
import { kindsInBloom, mixMultiplier } from './sparkles.ts';
import { starsOf } from './stars.ts';
import type { FarmState } from './state.ts';
import { isDusk } from './weather.ts';

export type FarmHud = ReturnType<typeof hud>;

export function hud(state: FarmState) {
  const { wave, garden } = state;
  const { waveSeconds, goalsOf } = gardenRulesOf(state);
  return {
    gardenMode: modesOf(state).garden,
    farmerMode: modesOf(state).farmer,
    phase: state.phase,
    isShopping: state.isShopping,
    receipt: state.receipt.map(({ ware }) => ware),
    offer: offerOf(state),
    wave,
    time: waveSeconds - Math.floor(garden.ticks / TICKS_PER_SECOND),
    isDusk: isDusk(state),
    seeds: seedsLeft(garden),
    purse: state.purse,
    earned: garden.earned,
    target: goalsOf(wave)[0],
    stars: starsOf(state),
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
