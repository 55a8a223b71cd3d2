import type { Seat } from '../../../sim/game.ts';
import { GENTLE_TREAT_REACH, TREAT_REACH } from './tuning.ts';

/** What belongs to a basket, whatever round it is in. See also rounds.ts. */
export interface Handling {
  /** What poison in its mouth does, in a round that has lives. */
  poison: 'hurts' | 'dizzies';
  treatReach: number;
  /** When it stands idle, a hand shows where to go. */
  isGuided: boolean;
}

const HANDLINGS = {
  ordinary: { poison: 'hurts', treatReach: TREAT_REACH, isGuided: false },
  gentle: { poison: 'dizzies', treatReach: GENTLE_TREAT_REACH, isGuided: true },
} satisfies Record<string, Handling>;

export const handlingFor = ({ isGentle }: Seat): Handling => HANDLINGS[isGentle ? 'gentle' : 'ordinary'];
