import { use, useDeferredValue, type ReactNode } from 'react';
import type { Language } from './languages.ts';
import type { AnyCatalogue } from './use-game-words.ts';
import { LanguageContext } from './use-words.ts';

interface SpeakingProps {
  language: Language;
  /** What the first screen needs, to be fetched side by side. */
  catalogues: readonly AnyCatalogue[];
  children: ReactNode;
}

/** Puts its children in a language. After a change, they keep the old one until the new one has arrived. */
export function Speaking({ language, catalogues, children }: SpeakingProps) {
  const spoken = useDeferredValue(language);
  for (const reading of catalogues.map(({ read }) => read(spoken))) use(reading);
  return <LanguageContext value={spoken}>{children}</LanguageContext>;
}
