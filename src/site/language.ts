import * as v from 'valibot';
import type { SaveFormat } from '../runtime/saves/format.ts';
import { languageOf, type Language } from '../shell/words/languages.ts';

/** The device's choice, or null to follow the browser. Any text reads, since a later release may add a language. */
export const LANGUAGE: SaveFormat<string | null> = {
  name: 'language',
  migrations: [],
  schema: v.nullable(v.string()),
  empty: null,
  merge: (_, chosen) => chosen,
};

export const languageInAddress = () => languageOf(new URLSearchParams(location.search).get('lang'));

export const browserLanguage = (): Language => navigator.languages.map(languageOf).find(Boolean) ?? 'en';
