import type { BasketEvent } from './rules/events.ts';
import type { BasketState } from './rules/state.ts';

/** What a screen reader says of an event, if anything. */
export function announcementFor(event: BasketEvent, { lives }: BasketState): string | null {
  if (event.type === 'poisonCaught') return lives > 0 ? `Ouch! Lives left: ${lives}.` : 'Game over.';
  if (event.type === 'dizzied') return 'Dizzy!';
  if (event.type === 'basketFull') return 'The basket is full. Picnic time!';
  if (event.type === 'powerCaught') return 'Immune for ten seconds.';
  return event.type === 'immunityEnded' ? 'Immunity over.' : null;
}
