import { habitsAt } from './guests.ts';
import { DAISY_PER_FRIEND, LAVENDER_BOOST, type Kind } from './kinds.ts';
import { gardenRulesOf } from './modes.ts';
import type { FarmState, Garden } from './state.ts';
import { MIX_BONUS, PLOTS } from './tuning.ts';
import { isDusk } from './weather.ts';

function bloomAt({ plots }: Garden, plot: number): Kind | undefined {
  const plant = plots[plot];
  return plant?.stage === 'flower' ? plant.kind : undefined;
}

export function isBeside(garden: Garden, plot: number, kind: Kind): boolean {
  return bloomAt(garden, plot - 1) === kind || bloomAt(garden, plot + 1) === kind;
}

/** Thirsty flowers count too, so the bonus holds steady. */
export function kindsInBloom(garden: Garden): number {
  let count = 0;
  for (let plot = 0; plot < PLOTS; plot++) {
    const kind = bloomAt(garden, plot);
    let first = 0;
    while (bloomAt(garden, first) !== kind) first += 1;
    if (kind && first === plot) count += 1;
  }
  return count;
}

export function mixMultiplier(kinds: number): number {
  return 1 + MIX_BONUS * Math.max(kinds - 1, 0);
}

/** Sparkles a second from the flower in a plot, while it is watered. */
export function rateAt(state: FarmState, plot: number): number {
  const { garden } = state;
  const kind = bloomAt(garden, plot);
  if (!kind) return 0;
  const kinds = kindsInBloom(garden);
  const own = gardenRulesOf(state).traits[kind].rate[isDusk(state) ? 'dusk' : 'day'];
  const friends = kind === 'daisy' ? DAISY_PER_FRIEND * (kinds - 1) : 0;
  const boost = isBeside(garden, plot, 'lavender') ? LAVENDER_BOOST : 1;
  return (own + friends) * boost * mixMultiplier(kinds) * (habitsAt(state, plot)?.boost ?? 1);
}

/** Sparkles go to the purse and to the wave's count. Spending takes from the purse alone. */
export function earn(state: FarmState, amount: number): void {
  state.purse += amount;
  state.bestPurse = Math.max(state.bestPurse, state.purse);
  state.garden.earned += amount;
}
