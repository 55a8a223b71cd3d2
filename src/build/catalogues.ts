import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../shell/words/languages.ts';
import { GAMES } from '../site/games.ts';

export interface Messages {
  [key: string]: string | Messages;
}

const SOURCE = join(import.meta.dirname, '..');

/** Everything that has a `words` folder. */
export const OWNERS = ['shell', 'site', ...GAMES.map(({ id }) => id)];

export function folderOf(owner: string): string {
  return join(SOURCE, GAMES.some(({ id }) => id === owner) ? 'games' : '', owner);
}

export const fileOf = (owner: string, language: Language) =>
  join(folderOf(owner), 'words', `${language}.json`);

export function readCatalogue(owner: string, language: Language): Messages {
  const file = fileOf(owner, language);
  try {
    // Unlike `readFileSync`, this drops the mark that some editors put at the start of a file.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${String(cause)}`, { cause });
  }
}

/** Every message, with its whole key. */
export function flatten(messages: Messages): [key: string, message: string][] {
  return Object.entries(messages).flatMap(([name, each]): [string, string][] =>
    typeof each === 'string' ? [[name, each]] : flatten(each).map(([key, text]) => [`${name}.${key}`, text]),
  );
}

/** TypeScript knows a JSON file's keys, but needs its text to know each message's values too. */
export function declareCatalogues(): void {
  for (const owner of OWNERS) {
    const text = JSON.stringify(readCatalogue(owner, 'en'), null, 2);
    const file = fileOf(owner, 'en').replace(/json$/, 'd.json.ts');
    writeFileSync(file, `declare const messages: ${text};\nexport default messages;\n`);
  }
}
