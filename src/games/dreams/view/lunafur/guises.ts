import { DROWSY_LUNAFUR } from '../../art/lunafur/drowsy/index.ts';
import { LUNAFUR } from '../../art/lunafur/index.ts';
import type { DreamState } from '../../rules/state.ts';

export interface Temper {
  rim: string;
  fur: string;
  eyes: string;
  moon: string;
  /** Her mane's length, and how fast it moves. */
  reach: number;
  pace: number;
}

/** How she looks. */
export interface Guise {
  parts: typeof DROWSY_LUNAFUR;
  mane: 'flames' | 'curls';
  /** Half the width of a pupil. */
  pupil: number;
  /** How much of her waking is a roar. The rest is a yawn. */
  fury: number;
  /** By the number of cracks. */
  tempers: readonly [Temper, Temper, Temper];
}

const { moonBlue, moonRose, moonFire } = LUNAFUR;

const GUISES = {
  // With each crack her colours grow fiercer, her mane longer and quicker, and the eclipse deeper.
  fierce: {
    parts: { ...LUNAFUR, pawRaised: LUNAFUR.pawClawed },
    mane: 'flames',
    pupil: 3.6,
    fury: 1,
    tempers: [
      { rim: '#9fb4ff', fur: '#1d1445', eyes: '#9ff0ff', moon: moonBlue, reach: 0.86, pace: 1.4 },
      { rim: '#f08ce0', fur: '#2c0c44', eyes: '#ff9cd0', moon: moonRose, reach: 0.9, pace: 2.2 },
      { rim: '#ffa05e', fur: '#2c0c2c', eyes: '#ffb347', moon: moonFire, reach: 0.95, pace: 3.4 },
    ],
  },
  // With each crack she only grows paler.
  drowsy: {
    parts: DROWSY_LUNAFUR,
    mane: 'curls',
    pupil: 8.5,
    fury: 0,
    tempers: [
      { rim: '#cfe4ff', fur: '#6f7fd8', eyes: '#e6f7ff', moon: moonBlue, reach: 0.86, pace: 1.2 },
      { rim: '#ffd8f0', fur: '#c582d8', eyes: '#fff0f8', moon: moonRose, reach: 0.84, pace: 1.2 },
      { rim: '#fff3b8', fur: '#f0a8c0', eyes: '#fff7d1', moon: moonBlue, reach: 0.82, pace: 1.2 },
    ],
  },
} satisfies Record<string, Guise>;

export function guiseOf({ players }: DreamState): Guise {
  return GUISES[players[0].care.lunafur];
}
