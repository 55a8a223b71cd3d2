import { toTicks } from '../../../sim/game.ts';
import { gardenRulesOf } from './modes.ts';
import type { FarmState } from './state.ts';
import { weatherOf } from './waves.ts';

export function climateOf(state: FarmState) {
  return gardenRulesOf(state).climates[weatherOf(state.wave)];
}

export function isDusk(state: FarmState): boolean {
  return state.garden.ticks >= toTicks(climateOf(state).duskAt);
}

export function isRaining(state: FarmState): boolean {
  const { ticks } = state.garden;
  return climateOf(state).rains.some(([from, to]) => ticks >= toTicks(from) && ticks < toTicks(to));
}

export function creatureOf(state: FarmState): 'butterfly' | 'firefly' {
  return isDusk(state) ? 'firefly' : 'butterfly';
}
