import { createContext, use } from 'react';
import { useLatest } from '../mount/use-latest.ts';
import type { Catalogue, Words } from './catalogue.ts';
import type { Language } from './languages.ts';

export const LanguageContext = createContext<Language>('en');

/** A catalogue in the language of this game or page. */
export function useWords<Messages extends object>(catalogue: Catalogue<Messages>): Words<Messages> {
  return use(catalogue.read(use(LanguageContext)));
}

/** For what outlasts a render, such as a run: a function that never changes, and gives the words of the moment. */
export function useCurrentWords<Messages extends object>(
  catalogue: Catalogue<Messages>,
): () => Words<Messages> {
  return useLatest(useWords(catalogue));
}
