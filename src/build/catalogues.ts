import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import compile from '@eloqnt/icu-minify/compile';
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

/** `part` is an owner, or one section of its catalogue, as in `farm/card`. */
export const fileOf = (part: string, language: Language) =>
  join(folderOf(part.replace(/\/.*/, '')), 'words', `${language}.json`);

export function readCatalogue(part: string, language: Language): Messages {
  const file = fileOf(part, language);
  try {
    // Unlike `readFileSync`, this drops the mark that some editors put at the start of a file.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${String(cause)}`, { cause });
  }
}

/**
 * A part's messages, ready to be formatted. A section that has a module beside the catalogue, as `maker` has
 * `maker.ts`, is downloaded only through that. The card is the exception, since a game shows its own title.
 */
export function compilePart(part: string, language: Language): unknown {
  const file = fileOf(part, language);
  const [, section] = part.split('/');
  const isApart = (name: string) => name !== 'card' && existsSync(join(dirname(file), `${name}.ts`));
  const sections = Object.entries(readCatalogue(part, language));
  const wanted = sections.filter(([name]) => (section ? name === section : !isApart(name)));
  return compiled(Object.fromEntries(wanted), file, []);
}

function compiled(messages: string | Messages, file: string, path: string[]): unknown {
  if (typeof messages !== 'string') {
    const entries = Object.entries(messages).map(([key, each]) => [
      key,
      compiled(each, file, [...path, key]),
    ]);
    return Object.fromEntries(entries);
  }
  try {
    return compile(messages);
  } catch (cause) {
    throw new Error(`${path.join('.')} in ${file} is not an ICU message: ${String(cause)}`, { cause });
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
