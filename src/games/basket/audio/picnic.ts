import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Creature } from '../../../runtime/canvas/life.ts';
import type { Land } from '../lands.ts';
import type { BasketEvent } from '../rules/events.ts';
import type { BasketState } from '../rules/state.ts';
import { FANFARE, MUNCH } from './effects.ts';
import { soundFor } from './index.ts';
import { catchSound, milestoneSound } from './streak.ts';

const TREATS_PER_CLIMB = 8;
const WHOLE_LADDER = 60;

/** The sounds of a round that ends in a picnic. */
export function picnicSoundFor(
  event: BasketEvent,
  land: Land,
  state: Pick<BasketState, 'treats' | 'baskets'>,
  guests: readonly Creature[],
): Effect | null {
  const treats = Math.ceil(state.treats / state.baskets.length);
  switch (event.type) {
    case 'treatCaught':
      // Treats fall too far apart for a streak, so the notes climb as the basket fills.
      return catchSound(((treats - 1) % TREATS_PER_CLIMB) + Math.ceil(treats / TREATS_PER_CLIMB), land);
    case 'basketFull':
      return milestoneSound(WHOLE_LADDER, land);
    case 'guestArrived':
      return guests[event.guest]?.answer.sound ?? null;
    case 'treatEaten':
      return MUNCH;
    case 'guestsThanked':
      return FANFARE;
    default:
      return soundFor(event, land);
  }
}
