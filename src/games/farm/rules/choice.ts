import { shuffled } from '../../../sim/random.ts';
import { KINDS } from './kinds.ts';
import type { FarmState } from './state.ts';
import { TOOLS } from './tools.ts';
import { isKind, levelOf, priceAt, type Ware } from './wares.ts';

/** The two things to pick from: new flowers, then tools, and once she has them all, which flower to plant first. */
export function offerOf(state: FarmState): Ware[] {
  if (state.phase !== 'choosing') return [];
  // A copy, so that the offer is the same whenever it is asked for, and after a reload.
  const random = { ...state.random };
  const isNew = (ware: Ware) => priceAt(ware, levelOf(ware, state)) !== undefined;
  const shelves: Ware[][] = [KINDS.filter(isNew), TOOLS.filter(isNew), state.kinds];
  return shelves.flatMap((shelf) => shuffled(random, shelf)).slice(0, 2);
}

/** Returns whether it was on offer. A flower is the next to be planted. */
export function pick(state: FarmState, ware: Ware): boolean {
  if (!offerOf(state).includes(ware)) return false;
  if (isKind(ware)) {
    state.kinds = [...state.kinds.filter((kind) => kind !== ware), ware];
    for (const farmer of state.farmers) farmer.chosen = ware;
  } else state.tools[ware] += 1;
  return true;
}
