import type { Giant, Thing } from './state.ts';

/** What happened in a tick, for sound and particles to answer. One with no `seat` is everybody's. */
export type BasketEvent =
  | { type: 'treatCaught'; seat: number; thing: Thing; streak: number }
  | { type: 'powerCaught'; seat: number; thing: Thing }
  | { type: 'poisonCaught'; seat: number; thing: Thing }
  | { type: 'poisonBounced'; seat: number; thing: Thing }
  | { type: 'dizzied'; seat: number; thing: Thing }
  | { type: 'landed'; thing: Thing }
  | { type: 'vanished'; thing: Thing }
  | { type: 'streakMilestone'; streak: number }
  | { type: 'immunityEnding'; secondsLeft: number }
  | { type: 'immunityEnded' }
  | { type: 'wallAhead' }
  | { type: 'giantAhead' }
  | { type: 'giantCaught'; giant: Giant }
  | { type: 'giantLeft'; giant: Giant }
  | { type: 'bumped'; x: number }
  | { type: 'basketFull' }
  | { type: 'guestArrived'; guest: number }
  | { type: 'treatEaten'; guest: number; id: number }
  | { type: 'guestsThanked' }
  | { type: 'picnicOver' }
  | { type: 'gameOver' };

/** Takes events. The adventure's list has kinds of its own among them. */
export interface Log {
  push: (event: BasketEvent) => unknown;
}
