import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import type { BasketEvent } from './rules/events.ts';
import type { BasketState } from './rules/state.ts';

/** What a screen reader says of an event, if anything. With two, it says whose a knock was. */
export function announcementFor(
  event: BasketEvent,
  { lives, baskets }: BasketState,
  shell: ShellWords,
): string | null {
  const words = wordsFor(event, lives);
  const isKnock = event.type === 'dizzied' || (event.type === 'poisonCaught' && lives > 0);
  return words && isKnock && baskets.length > 1 ? aboutSeat(shell, event.seat, words) : words;
}

function wordsFor(event: BasketEvent, lives: number): string | null {
  if (event.type === 'giantAhead') return 'A giant treat! Stand side by side under it.';
  if (event.type === 'giantCaught') return 'You caught it together!';
  if (event.type === 'poisonCaught') return lives > 0 ? `Ouch! Lives left: ${lives}.` : 'Game over.';
  if (event.type === 'dizzied') return 'Dizzy!';
  if (event.type === 'basketFull') return 'The basket is full. Picnic time!';
  if (event.type === 'powerCaught') return 'Immune for ten seconds.';
  return event.type === 'immunityEnded' ? 'Immunity over.' : null;
}
