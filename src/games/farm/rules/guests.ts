import type { FarmState } from './state.ts';
import { weatherOf, type Weather } from './waves.ts';

export type Guest = 'mole' | 'frog' | 'bee' | 'cloud' | 'hedgehog' | 'glowworm';

export interface Habits {
  /** It will take any flower, or one of a kind that it names, or the one that it has hidden something under. */
  wish: 'any' | 'kind' | 'hidden';
  /** How many times it asks. */
  wishes: number;
  /** The share of the wave after which it comes. */
  comesAt: number;
  /** How long it stays on a flower. */
  staySeconds: number;
  /** What it gives as it settles, in seconds of the whole garden's sparkles. */
  giftSeconds: number;
  /** While it stays, flowers within `reach` plots sparkle this many times faster. */
  boost: number;
  reach: number;
  /** Its flower never gets thirsty. */
  waters: boolean;
}

const PLAIN: Habits = {
  wish: 'any',
  wishes: 1,
  comesAt: 0.25,
  staySeconds: 4,
  giftSeconds: 1,
  boost: 1,
  reach: 0,
  waters: false,
};

/** Each makes a different flower the best one to offer. */
export const HABITS: Record<Guest, Habits> = {
  // The one that the clues lead to.
  mole: { ...PLAIN, wish: 'hidden', giftSeconds: 12 },
  // The richest.
  frog: { ...PLAIN, staySeconds: 30, boost: 2 },
  // The one in its bubble, which may have to be grown for it.
  bee: { ...PLAIN, wish: 'kind', wishes: 3, giftSeconds: 3 },
  // The thirstiest.
  cloud: { ...PLAIN, staySeconds: 70, waters: true },
  // The poorest, since it naps too.
  hedgehog: { ...PLAIN, comesAt: 0.42, staySeconds: 35, giftSeconds: 15, boost: 0 },
  // The one with the richest neighbours.
  glowworm: { ...PLAIN, staySeconds: 25, boost: 1.5, reach: 1 },
};

const GUESTS: Record<Weather, Guest> = {
  morning: 'mole',
  shower: 'frog',
  butterflies: 'bee',
  heat: 'cloud',
  sunset: 'hedgehog',
  fireflies: 'glowworm',
};

export const guestOf = (wave: number): Guest => GUESTS[weatherOf(wave)];

/** The habits of the guest who is staying on a plot or near enough to matter, if there is one. */
export function habitsAt({ wave, garden: { happening } }: FarmState, plot: number): Habits | undefined {
  if (happening?.stage !== 'settled') return undefined;
  const habits = HABITS[guestOf(wave)];
  return Math.abs(plot - happening.plot) <= habits.reach ? habits : undefined;
}
