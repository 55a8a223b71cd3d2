import type { Game } from '../shell/mount/game.ts';
import type { AnyCatalogue } from '../shell/words/use-game-words.ts';

const CARDS = import.meta.glob<AnyCatalogue>('../games/*/words/card.ts', {
  eager: true,
  import: 'CARD_WORDS',
});

/** The few of a game's words that the site shows. */
export function cardOf({ id }: Game): AnyCatalogue {
  const card = CARDS[`../games/${id}/words/card.ts`];
  if (!card) throw new Error(`The game ${id} needs a words/card.ts.`);
  return card;
}
