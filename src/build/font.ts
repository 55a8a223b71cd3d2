import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../shell/words/languages.ts';
import { times } from '../sim/lists.ts';
import { flatten, OWNERS, readCatalogue } from './catalogues.ts';

export const FONT_FILE = join(import.meta.dirname, '../runtime/fredoka.woff2');

const ASCII = String.fromCodePoint(...times(95, (index) => 32 + index));
/** Signs that the code writes between words and numbers. */
const SIGNS = '·×’“”…';
/** A child may type these in her name, whether or not a message has them. */
const NAME_LETTERS = 'àáâãäæçèéêëíîïñòóôõöœùúûüß';

/** What `Intl` writes for numbers, lists and months. */
function formattedIn(language: Language): string[] {
  const monthsAs = (month: 'long' | 'short') =>
    times(12, (index) => new Date(2000, index).toLocaleDateString(language, { month }));
  return [
    (-1_234_567.5).toLocaleString(language),
    (0.5).toLocaleString(language, { style: 'percent' }),
    new Intl.ListFormat(language).format(['1', '2', '3']),
    ...monthsAs('long'),
    ...monthsAs('short'),
  ];
}

function messagesIn(language: Language): string[] {
  return OWNERS.flatMap((owner) => flatten(readCatalogue(owner, language)).map(([, message]) => message));
}

/** Every character that the arcade can show, in both cases. */
export function charactersInUse(): string[] {
  const words = LANGUAGES.flatMap((each) => [
    LANGUAGE_NAMES[each],
    ...messagesIn(each),
    ...formattedIn(each),
  ]);
  const text = [ASCII, SIGNS, NAME_LETTERS, ...words].join('');
  return [...new Set(text.toLowerCase() + text.toUpperCase())].filter((character) => character !== '\n');
}

/** `npm run font`. Everybody downloads the font before anything else, so it has nothing that is not drawn. */
export async function cutFont(): Promise<void> {
  const require = createRequire(import.meta.url);
  const whole = readFileSync(
    require.resolve('@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2'),
  );
  const font = await subsetFont(whole, charactersInUse().join(''), {
    variationAxes: { wght: { min: 500, max: 700 } },
    keepFeatures: ['kern'],
    noHinting: true,
    dropTables: ['STAT', 'gasp', 'HVAR'],
  });
  writeFileSync(FONT_FILE, font);
}
