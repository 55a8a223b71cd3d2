import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import type { BasketEvent } from './rules/events.ts';
import type { BasketState } from './rules/state.ts';
import type { BasketWords } from './words/index.ts';

/** What a screen reader says of an event, if anything. With two, it says whose a knock was. */
export function announcementFor(
  event: BasketEvent,
  { lives, baskets }: BasketState,
  t: BasketWords,
  shell: ShellWords,
): string | null {
  const words = wordsFor(event, lives, t);
  const isKnock = event.type === 'dizzied' || (event.type === 'poisonCaught' && lives > 0);
  return words && isKnock && baskets.length > 1 ? aboutSeat(shell, event.seat, words) : words;
}

function wordsFor({ type }: BasketEvent, lives: number, t: BasketWords): string | null {
  switch (type) {
    case 'poisonCaught':
      return lives > 0 ? t('announce.hurt', { lives }) : t('announce.gameOver');
    case 'giantAhead':
    case 'giantCaught':
    case 'dizzied':
    case 'basketFull':
    case 'powerCaught':
    case 'immunityEnded':
      return t(`announce.${type}`);
    default:
      return null;
  }
}
