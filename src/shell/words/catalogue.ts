import { createTranslator } from 'use-intl/core';
import { DownloadError } from '../../runtime/download.ts';
import { LANGUAGES, type Language } from './languages.ts';

type Lazy = () => Promise<{ default: object }>;

/** What `src/build/words.ts` makes of a `words` folder: each language's messages, or the way to fetch them. */
export type CatalogueFiles = Record<Language, object | Lazy>;

/** One catalogue in one language. Call it with a message's key, and with its values if it has any. */
export type Words<Messages extends object> = ReturnType<typeof wordsIn<Messages>>;

export interface Catalogue<Messages extends object> {
  /** Fails if the language does not arrive. The next call tries again. */
  load: (language: Language) => Promise<Words<Messages>>;
  /** For React's `use`. Where the language does not arrive it gives another, so that the game still plays. */
  read: (language: Language) => Promise<Words<Messages>>;
}

const isLazy = (file: object): file is Lazy => typeof file === 'function';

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

/** React reads a promise that is marked with its value without waiting, on a server too. */
function mark<Value>(promise: Promise<Value>, value: Value): Promise<Value> {
  return Object.assign(promise, { status: 'fulfilled', value });
}

export function catalogue<Messages extends object>(files: CatalogueFiles): Catalogue<Messages> {
  const readings = new Map<Language, Promise<Words<Messages>>>();
  const missed = new Set<Language>();

  function keep(language: Language, messages: object): Words<Messages> {
    const words = wordsIn(language, messages as Messages);
    if (!readings.has(language) || missed.delete(language))
      readings.set(language, mark(Promise.resolve(words), words));
    return words;
  }

  async function load(language: Language): Promise<Words<Messages>> {
    const file = files[language];
    try {
      return keep(language, isLazy(file) ? (await file()).default : file);
    } catch (cause) {
      throw new DownloadError(cause);
    }
  }

  /** English if it can be had. Offline, the site has only the language that it was last used in. */
  function standInFor(language: Language, error: unknown): Promise<Words<Messages>> {
    missed.add(language);
    return LANGUAGES.filter((other) => other !== language).reduce(
      (tried: Promise<Words<Messages>>, other) => tried.catch(() => load(other)),
      Promise.reject(error),
    );
  }

  function read(language: Language): Promise<Words<Messages>> {
    const file = files[language];
    if (!readings.has(language) && !isLazy(file)) keep(language, file);
    const reading: Promise<Words<Messages>> =
      readings.get(language) ??
      load(language)
        .catch((error: unknown) => standInFor(language, error))
        .then((words) => {
          void mark(reading, words);
          return words;
        });
    readings.set(language, reading);
    return reading;
  }

  return { load, read };
}
