import { createContext } from 'react';
import type { Language } from './languages.ts';

/** The site lets a player choose, and fails if the language does not arrive. An embed's is its host's to choose. */
export const ChooseLanguageContext = createContext<((language: Language) => Promise<void>) | null>(null);
