import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DEFAULT_STORAGE_KEY, openSave } from '../runtime/saves/storage.ts';
import { SHELL_WORDS } from '../shell/words/index.ts';
import { languageOf } from '../shell/words/languages.ts';
import { Speaking } from '../shell/words/Speaking.tsx';
import { browserLanguage, LANGUAGE, languageInAddress } from './language.ts';
import { SITE_WORDS } from './words/index.ts';

export function SiteLanguage({ children }: { children: ReactNode }) {
  const [save] = useState(() => {
    const opened = openSave(LANGUAGE, DEFAULT_STORAGE_KEY);
    const asked = languageInAddress();
    if (asked) opened.update(() => asked);
    opened.watch()();
    return opened;
  });
  useEffect(() => save.watch(), [save]);
  const language = languageOf(useStore(save.store).data) ?? browserLanguage();
  return (
    <Speaking language={language} catalogues={[SHELL_WORDS, SITE_WORDS]}>
      {children}
    </Speaking>
  );
}
