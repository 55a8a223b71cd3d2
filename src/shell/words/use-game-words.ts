import { createContext, use } from 'react';
import type { Catalogue } from './catalogue.ts';
import { SHELL_WORDS } from './index.ts';
import { useWords } from './use-words.ts';

// oxlint-disable-next-line typescript/no-explicit-any -- the shell cannot know each game's keys
export type AnyCatalogue = Catalogue<any>;

export const GameWordsContext = createContext<AnyCatalogue>(SHELL_WORDS);

/** The mounted game's words, for a key that the game has handed over, such as a control's `label`. */
export const useGameWords = () => useWords(use(GameWordsContext));
