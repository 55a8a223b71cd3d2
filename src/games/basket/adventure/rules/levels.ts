import type { RoundName } from '../../rules/modes.ts';

/** What the first seat's level makes of a stop. Poison and reach are each basket's own: see rules/handling.ts. */
export interface Level {
  /** Seconds on the stop's clock to a real one. */
  pace: number;
  /** How long a missed treat lies on the ground, where it can still be picked up. */
  waitSeconds: number;
  /** How much of the wind's or the floor's pull and slide a basket feels. */
  footing: number;
  /** A treat of the wrong kind takes so much off the count. */
  forfeit: number;
  /** Each star asks for this much of a script's share. */
  demand: number;
}

export const LEVELS: Record<RoundName, Level> = {
  endless: { pace: 1, waitSeconds: 0, footing: 1, forfeit: 1, demand: 1 },
  picnic: { pace: 0.75, waitSeconds: 5, footing: 0.4, forfeit: 0, demand: 0.9 },
};

/** Of all that could be done at a stop, the share that wins each star. */
export const SHARES = [0.5, 0.7, 0.88] as const;
