import type { Game } from '../shell/mount/game.ts';
import type { AnyCatalogue } from '../shell/words/use-game-words.ts';

/** Only the ways to fetch them are here, and no words. */
const MODULES = import.meta.glob<Record<string, AnyCatalogue>>('../games/*/words/{index,card}.ts', {
  eager: true,
});

function catalogueIn({ id }: Game, file: string, name: string): AnyCatalogue {
  const found = MODULES[`../games/${id}/words/${file}`]?.[name];
  if (!found) throw new Error(`The game ${id} needs a words/${file} that exports ${name}.`);
  return found;
}

export const wordsOf = (game: Game) => catalogueIn(game, 'index.ts', `${game.id.toUpperCase()}_WORDS`);

/** The few of a game's words that the lobby and the page titles need. */
export const cardOf = (game: Game) => catalogueIn(game, 'card.ts', 'CARD_WORDS');
