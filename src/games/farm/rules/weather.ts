import { toTicks } from '../../../sim/game.ts';
import type { FarmState } from './state.ts';
import { CLIMATES, weatherOf } from './waves.ts';

export function climateOf({ wave }: FarmState) {
  return CLIMATES[weatherOf(wave)];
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
