// The numbers of a gentle garden. See docs/farm.md for what a bot as slow as a small child makes of them.
import { clamp } from '../../../sim/math.ts';
import { KINDS, TRAITS, type Kind, type Traits } from './kinds.ts';
import { MIX_BONUS, PLOTS } from './tuning.ts';
import type { Climate, Goals, Weather } from './waves.ts';

const KINDLY: Climate = { duskAt: Infinity, drying: 1, rains: [], hasVisitors: false };

export const GENTLE_CLIMATES: Record<Weather, Climate> = {
  morning: KINDLY,
  shower: {
    ...KINDLY,
    rains: [
      [24, 29],
      [52, 57],
    ],
  },
  butterflies: { ...KINDLY, hasVisitors: true },
  heat: { ...KINDLY, drying: 1.2 },
  sunset: { ...KINDLY, duskAt: 45 },
  fireflies: { ...KINDLY, duskAt: 0, hasVisitors: true },
};

/** She picks a flower for its looks, so none is a poor pick: all sparkle alike, and none is slow or demanding. */
function evenedOut(traits: Traits): Traits {
  return {
    ...traits,
    rate: { day: 1, dusk: 1 },
    growSeconds: Math.min(traits.growSeconds, 2.5),
    drinkSeconds: clamp(traits.drinkSeconds, 14, 20),
  };
}

export const GENTLE_TRAITS = Object.fromEntries(
  KINDS.map((kind) => [kind, evenedOut(TRAITS[kind])]),
) as Record<Kind, Traits>;

/** She has one more kind in each wave, and the goals rise only as their mix does. */
export function gentleGoalsOf(wave: number): Goals {
  const mix = 1 + MIX_BONUS * (Math.min(wave, PLOTS) - 1);
  return [20 * mix, 70 * mix, 140 * mix];
}
