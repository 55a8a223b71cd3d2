import type { Seat } from '../../../sim/game.ts';

export type RoundName = 'endless' | 'picnic';

/** The round is the first seat's. Each basket then handles at its own player's level: see handling.ts. */
export const roundFor = ([first]: readonly Seat[]): RoundName => (first?.isGentle ? 'picnic' : 'endless');

/** Baskets that are all gentle cannot lose a life, whatever the round. */
export const endsInPicnic = (round: RoundName, seats: readonly Seat[]) =>
  round === 'picnic' || seats.every(({ isGentle }) => isGentle);
