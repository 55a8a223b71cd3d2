import { nth } from '../../../sim/lists.ts';
import { BUILD } from '../art/basket/index.ts';
import { servingOf } from '../rules/picnic.ts';
import { ROUNDS } from '../rules/rounds.ts';
import type { Basket } from '../rules/state.ts';
import type { Moment } from './moment.ts';
import { picnicSeconds } from './picnic.ts';

export const HEAP_PLACES = [...BUILD.pile, ...BUILD.heap];

/** The treats that show in a basket with a goal: a heap that grows toward it, and sinks as it is served. */
export function heapOf(moment: Moment, basket: Basket): string[] {
  const { state, art } = moment;
  const seconds = picnicSeconds(moment) ?? 0;
  const treatsPerPlace = ROUNDS[state.round].goal / HEAP_PLACES.length;
  const seats = state.baskets.length;
  const left = state.caught.filter((_, treat) => servingOf(treat, seats) > seconds).length;
  const share = (left * basket.treats) / state.caught.length;
  return state.caught
    .slice(basket.seat, basket.seat + Math.ceil(share / treatsPerPlace))
    .map((id) => nth(art.things.treat.pictures, id));
}
