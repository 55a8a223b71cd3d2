import type { Thing } from './state.ts';

/** What happened in a tick, for sound and particles to answer. */
export type BasketEvent =
  | { type: 'treatCaught'; thing: Thing; streak: number }
  | { type: 'powerCaught'; thing: Thing }
  | { type: 'poisonCaught'; thing: Thing }
  | { type: 'poisonBounced'; thing: Thing }
  | { type: 'dizzied'; thing: Thing }
  | { type: 'landed'; thing: Thing }
  | { type: 'vanished'; thing: Thing }
  | { type: 'streakMilestone'; streak: number }
  | { type: 'immunityEnding'; secondsLeft: number }
  | { type: 'immunityEnded' }
  | { type: 'wallAhead' }
  | { type: 'basketFull' }
  | { type: 'guestArrived'; guest: number }
  | { type: 'treatEaten'; guest: number; id: number }
  | { type: 'guestsThanked' }
  | { type: 'picnicOver' }
  | { type: 'gameOver' };
