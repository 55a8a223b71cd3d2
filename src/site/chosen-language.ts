import * as v from 'valibot';
import type { SaveFormat } from '../runtime/saves/format.ts';
import { DEFAULT_STORAGE_KEY, openSave } from '../runtime/saves/storage.ts';
import { languageInAddress, siteLanguage } from './language.ts';

/** Null follows the browser. Any text reads, since a later release may have more languages. */
const LANGUAGE: SaveFormat<string | null> = {
  name: 'language',
  migrations: [],
  schema: v.nullable(v.string()),
  empty: null,
  merge: (_, chosen) => chosen,
};

/** It is the device's, and not a player's. */
export const chosenLanguage = openSave(LANGUAGE, DEFAULT_STORAGE_KEY);

export const currentLanguage = () => siteLanguage(chosenLanguage.store.getState().data);

/** Opening an address with `?lang=` is a choice like any other. */
export function watchLanguage(): void {
  const asked = languageInAddress();
  chosenLanguage.watch();
  if (asked) chosenLanguage.update(() => asked);
}
