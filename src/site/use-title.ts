import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { useWords } from '../shell/words/use-words.ts';
import { cardOf } from './game-words.ts';
import { fullTitle, pageAt } from './pages.ts';
import { SITE_WORDS } from './words/index.ts';

/** Gives the page its language, and the title of its address unless it has something else to say. */
export function useTitle(instead?: string): void {
  const page = pageAt(useLocation().pathname);
  const t = useWords(page.game ? cardOf(page.game) : SITE_WORDS);
  const title = fullTitle(instead ? [instead] : page.title.map((key) => t(key)));
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = t.language;
  }, [title, t.language]);
}
