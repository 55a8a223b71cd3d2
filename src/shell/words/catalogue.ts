import { createTranslator } from 'use-intl/core';
import { download } from '../../runtime/download.ts';
import { LANGUAGES, type Language } from './languages.ts';

/** What `src/build/words.ts` makes of a `words` folder: each language's messages, or the way to fetch them. */
export type CatalogueFiles = Record<Language, object | (() => Promise<{ default: object }>)>;

/** One catalogue in one language. Call it with a message's key, and with its values if it has any. */
export type Words<Messages extends object> = ReturnType<typeof wordsIn<Messages>>;

export interface Catalogue<Messages extends object> {
  /** Fails if the language does not arrive. The next call tries again. */
  load: (language: Language) => Promise<Words<Messages>>;
  /** For React's `use`. Where the language does not arrive it gives English, so that the game still plays. */
  read: (language: Language) => Promise<Words<Messages>>;
}

function wordsIn<Messages extends object>(language: Language, messages: Messages) {
  const numbers = new Intl.NumberFormat(language);
  return Object.assign(createTranslator({ locale: language, messages }), {
    language,
    /** A number that stands alone. */
    number: (value: number) => numbers.format(value),
    /** Such as "a, b and c". */
    list: (items: readonly string[]) => new Intl.ListFormat(language).format(items),
  });
}

/** React reads a promise that is marked like this without waiting, on a server too. */
function arrived<Value>(value: Value): Promise<Value> {
  return Object.assign(Promise.resolve(value), { status: 'fulfilled', value });
}

export function catalogue<Messages extends object>(files: CatalogueFiles): Catalogue<Messages> {
  const readings = new Map<Language, Promise<Words<Messages>>>();

  function keep(language: Language, messages: object): Promise<Words<Messages>> {
    const reading = arrived(wordsIn(language, messages as Messages));
    readings.set(language, reading);
    return reading;
  }

  function loaderFor(language: Language): () => Promise<Words<Messages>> {
    const file = files[language];
    if (typeof file === 'function') return download(async () => keep(language, (await file()).default)).load;
    const reading = keep(language, file);
    return () => reading;
  }

  const loaders = Object.fromEntries(LANGUAGES.map((language) => [language, loaderFor(language)]));
  const load = (language: Language) =>
    (loaders as Record<Language, ReturnType<typeof loaderFor>>)[language]();

  return {
    load,
    read(language) {
      const reading = readings.get(language) ?? load(language).catch(() => load('en'));
      readings.set(language, reading);
      return reading;
    },
  };
}
