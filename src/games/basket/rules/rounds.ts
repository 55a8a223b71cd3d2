import { direct } from './director.ts';
import { drizzle } from './drizzle.ts';
import type { BasketEvent } from './events.ts';
import type { RoundName } from './modes.ts';
import type { BasketState } from './state.ts';
import { PICNIC_TREATS, RESPITE_SECONDS, TREAT_WAITS_SECONDS } from './tuning.ts';

/** What belongs to a round, whoever plays it: what falls, and how it ends. See also handling.ts. */
interface Round {
  /** Lets fall whatever is due this tick. */
  drop: (state: BasketState, events: BasketEvent[]) => void;
  /** How long a missed treat lies on the ground, where it can still be picked up. */
  waitSeconds: number;
  /** So many treats for each basket, whichever catches them, end it with a picnic. */
  goal: number;
  /** Without them, poison makes any basket dizzy. */
  hasLives: boolean;
  /** How long poison bounces off after a dizzy spell. */
  respiteSeconds: number;
}

export const ROUNDS: Record<RoundName, Round> = {
  endless: { drop: direct, waitSeconds: 0, goal: Infinity, hasLives: true, respiteSeconds: RESPITE_SECONDS },
  picnic: {
    drop: drizzle,
    waitSeconds: TREAT_WAITS_SECONDS,
    goal: PICNIC_TREATS,
    hasLives: false,
    respiteSeconds: 0,
  },
};

export const goalOf = ({ round, baskets }: BasketState) => ROUNDS[round].goal * baskets.length;
