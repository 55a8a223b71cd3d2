import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { offerOf } from './choice.ts';
import { canDig } from './digging.ts';
import { plotsOnOffer } from './happenings.ts';
import { gardenRulesOf } from './modes.ts';
import { seedsLeft } from './plants.ts';
import { endsSeason, nextWaveOf } from './season.ts';
import { kindsInBloom, mixMultiplier } from './sparkles.ts';
import { goalsNow, starsOf } from './stars.ts';
import type { FarmState } from './state.ts';
import { isDusk } from './weather.ts';

export type FarmHud = ReturnType<typeof hud>;

export function hud(state: FarmState) {
  const { wave, garden, farmers } = state;
  const { waveSeconds } = gardenRulesOf(state);
  return {
    gardenMode: state.mode,
    phase: state.phase,
    isShopping: state.isShopping,
    receipt: state.receipt.map(({ ware }) => ware),
    offer: offerOf(state),
    wave,
    nextWave: nextWaveOf(state),
    endsSeason: endsSeason(state),
    time: waveSeconds - Math.floor(garden.ticks / TICKS_PER_SECOND),
    isDusk: isDusk(state),
    seeds: seedsLeft(garden),
    purse: state.purse,
    bestPurse: Math.max(state.bestPurse, state.purse),
    earned: garden.earned,
    fromHome: garden.fromHome,
    homeFlowers: state.homeFlowers,
    goals: goalsNow(state),
    stars: starsOf(state),
    bestStars: [...state.stars],
    mix: mixMultiplier(kindsInBloom(garden)),
    kinds: [...state.kinds],
    ...state.tools,
    visitorPlot: garden.visitor?.plot ?? null,
    plotsOnOffer: plotsOnOffer(state),
    wanted: garden.happening?.stage === 'waiting' ? garden.happening.wanted : null,
    planted: garden.plots.map((plant) => plant?.kind ?? null),
    stages: garden.plots.map((plant) => plant?.stage ?? null),
    thirsty: garden.plots.map((plant) => plant?.water === 0),
    // The rest are by seat.
    farmerModes: farmers.map(({ mode }) => mode),
    farmerPlots: farmers.map(({ goal }) => goal),
    chosen: farmers.map(({ chosen }) => chosen),
    canDig: farmers.map((farmer) => canDig(state, farmer)),
  };
}
