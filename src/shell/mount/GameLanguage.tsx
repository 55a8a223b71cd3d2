import { Suspense, useState, type ReactNode } from 'react';
import { SHELL_WORDS } from '../words/index.ts';
import { languageOf } from '../words/languages.ts';
import { Speaking } from '../words/Speaking.tsx';
import { GameWordsContext, type AnyCatalogue } from '../words/use-game-words.ts';
import { EmptyBox } from './EmptyBox.tsx';
import type { GameProps } from './props.ts';

interface GameLanguageProps {
  words: AnyCatalogue;
  props: GameProps<never>;
  children: ReactNode;
}

/** Puts a game in the language of its `locale`, without ever making the host's page wait for it. */
export function GameLanguage({ words, props, children }: GameLanguageProps) {
  const language = languageOf(props.locale) ?? 'en';
  // English is at hand and needs no boundary, whose contents a streaming server would hide until a script ran.
  const [mayWait] = useState(language !== 'en');
  const game = (
    <Speaking language={language} catalogues={[SHELL_WORDS, words]}>
      <GameWordsContext value={words}>{children}</GameWordsContext>
    </Speaking>
  );
  return mayWait ? <Suspense fallback={<EmptyBox props={props} />}>{game}</Suspense> : game;
}
