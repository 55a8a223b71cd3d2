import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import type { FarmEvent } from './events.ts';
import { habitsAt } from './guests.ts';
import { BLUEBELL_DAMP, type Kind } from './kinds.ts';
import { gardenRulesOf } from './modes.ts';
import { isLucky, isRareOwed } from './rares.ts';
import { earn, isBeside, kindsInBloom, rateAt } from './sparkles.ts';
import type { FarmState, Garden, Plant } from './state.ts';
import { atLevel, DRINK_SIZE } from './tools.ts';
import { PAYOUT_SECONDS, PLOTS, RARE_BONUS, SEEDS, SURE_RARE } from './tuning.ts';
import { climateOf, isRaining } from './weather.ts';

/** A seed is either in the pouch or in a plot, so none can be lost or doubled. */
export function seedsLeft({ plots }: Garden): number {
  return SEEDS - plots.filter(Boolean).length;
}

/** Returns whether the plot had room. */
export function sow({ garden }: FarmState, plot: number, kind: Kind): boolean {
  if (garden.plots[plot]) return false;
  garden.plots[plot] = { kind, stage: 'seed', water: 1, isRare: false, made: 0 };
  return true;
}

/** Returns whether there was a thirsty plant. A drink brings a seed or sapling to its next stage. */
export function water(state: FarmState, plot: number, events: FarmEvent[]): boolean {
  const plant = state.garden.plots[plot];
  if (!plant || plant.water > 0) return false;
  plant.water = 1;
  if (plant.stage === 'seed') {
    plant.stage = 'sapling';
    events.push({ type: 'sprouted', plot });
  } else {
    // A new flower starts its care afresh, whatever the one before it had been given.
    if (plant.stage === 'sapling') state.garden.care[plot] &&= 0;
    const isRare = isLucky(state, plot);
    if (isRare || plant.stage === 'sapling') bloom(state, plant, plot, isRare, events);
  }
  return true;
}

function bloom(state: FarmState, plant: Plant, plot: number, isRare: boolean, events: FarmEvent[]): void {
  const kindsBefore = kindsInBloom(state.garden);
  plant.stage = 'flower';
  plant.isRare = isRare;
  state.garden.care[plot] = 0;
  state.hasHadRare ||= isRare;
  if (isRare) earn(state, RARE_BONUS);
  events.push({ type: 'bloomed', plot, kind: plant.kind, isRare });
  const kinds = kindsInBloom(state.garden);
  if (kinds > Math.max(kindsBefore, 1)) events.push({ type: 'mixGrew', kinds });
}

export function uproot(state: FarmState, plot: number, events: FarmEvent[]): void {
  payOut(state, plot, events);
  state.garden.plots[plot] = null;
  for (const farmer of state.farmers) farmer.sown = farmer.sown.filter((each) => each !== plot);
}

/** One tick of drying and sparkling in every plot. */
export function grow(state: FarmState, events: FarmEvent[]): void {
  const { plots, care, ticks } = state.garden;
  const payoutTicks = toTicks(PAYOUT_SECONDS);
  const isRain = isRaining(state);
  for (const [plot, plant] of plots.entries()) {
    if (!plant) continue;
    const isWet = isRain || habitsAt(state, plot)?.waters === true;
    if (isRareOwed(state, SURE_RARE.byItself)) {
      plant.water = 1;
      bloom(state, plant, plot, true, events);
    }
    if (plant.water > 0) {
      if (plant.stage === 'flower') care[plot] = (care[plot] ?? 0) + 1;
      plant.made += rateAt(state, plot) * TICK_SECONDS;
      plant.water = Math.max(plant.water - TICK_SECONDS / secondsToThirst(state, plant, plot), 0);
      // The plots take turns, so that their sparkles ripple along the row.
      const isTurn = ticks % payoutTicks === (plot * payoutTicks) / PLOTS;
      if (isTurn || plant.water === 0) payOut(state, plot, events);
      if (plant.water === 0 && !isWet) events.push({ type: 'thirsty', plot });
    }
    if (isWet) water(state, plot, events);
    if (isWet && plant.stage === 'flower') plant.water = 1;
  }
}

export function payOut(state: FarmState, plot: number, events: FarmEvent[]): void {
  const plant = state.garden.plots[plot];
  // Sixty sixtieths can add up to a hair under one.
  const amount = Math.floor((plant?.made ?? 0) + 1e-6);
  if (!plant || amount === 0) return;
  plant.made = Math.max(plant.made - amount, 0);
  earn(state, amount);
  events.push({ type: 'sparkled', plot, amount });
}

function secondsToThirst(state: FarmState, { kind, stage }: Plant, plot: number): number {
  const { growSeconds, drinkSeconds } = gardenRulesOf(state).traits[kind];
  if (stage !== 'flower') return growSeconds;
  const damp = isBeside(state.garden, plot, 'bluebell') ? BLUEBELL_DAMP : 1;
  const drying = kind === 'cactus' ? 1 : climateOf(state).drying;
  return (drinkSeconds * atLevel(DRINK_SIZE, state.tools.can) * damp) / drying;
}
