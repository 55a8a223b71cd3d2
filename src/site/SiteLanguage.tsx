import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useStore } from 'zustand';
import { ChooseLanguageContext } from '../shell/words/choice.ts';
import { SHELL_WORDS } from '../shell/words/index.ts';
import type { Language } from '../shell/words/languages.ts';
import { Speaking } from '../shell/words/Speaking.tsx';
import { chosenLanguage, currentLanguage } from './chosen-language.ts';
import { isEmbedded } from './embedded.ts';
import { cardOf, wordsOf } from './game-words.ts';
import { GAMES } from './games.ts';
import { SITE_WORDS } from './words/index.ts';

const FIRST = [SHELL_WORDS, SITE_WORDS];
const ALL = [...FIRST, ...GAMES.map(cardOf), ...GAMES.map(wordsOf)];

/** Puts the site in its language, and lets the settings choose another. */
export function SiteLanguage({ children }: { children: ReactNode }) {
  const language = useStore(chosenLanguage.store, currentLanguage);
  const { search, hash, state } = useLocation();
  const navigate = useNavigate();

  async function choose(chosen: Language): Promise<void> {
    await Promise.all(ALL.map(({ load }) => load(chosen)));
    chosenLanguage.update(() => chosen);
    // Or a reload would choose the address's language again.
    const rest = new URLSearchParams(search);
    rest.delete('lang');
    if (/[?&]lang=/.test(search)) await navigate({ search: String(rest), hash }, { replace: true, state });
  }

  return (
    <Speaking language={language} catalogues={FIRST}>
      <ChooseLanguageContext value={isEmbedded() ? null : choose}>{children}</ChooseLanguageContext>
    </Speaking>
  );
}
