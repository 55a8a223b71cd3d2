import { expect, test, vi } from 'vitest';
import { DownloadError } from '../../src/runtime/download.ts';
import { catalogue } from '../../src/shell/words/catalogue.ts';
import { languageOf, LANGUAGES } from '../../src/shell/words/languages.ts';

/** A catalogue whose one message is its language's code. Only the `reachable` languages arrive. */
function served(...reachable) {
  const fetch = vi.fn(async (language) => {
    if (!reachable.includes(language)) throw new TypeError('Failed to fetch');
    return { default: { code: language } };
  });
  const files = Object.fromEntries(LANGUAGES.map((language) => [language, () => fetch(language)]));
  return { words: catalogue(files), fetch, reachable };
}

test('only the language that is read is fetched, once', async () => {
  const { words, fetch } = served(...LANGUAGES);
  const reading = words.read('de');
  expect((await reading)('code')).toBe('de');
  expect(words.read('de')).toBe(reading);
  expect(fetch.mock.calls).toEqual([['de']]);
});

test.each([
  [['en', 'es'], 'en'],
  [['pt'], 'pt'],
])(
  'where French does not arrive and %j would, it is read in %s, which says so',
  async (reachable, language) => {
    const t = await served(...reachable).words.read('fr');
    expect([t('code'), t.language]).toEqual([language, language]);
  },
);

test('a language that was missed is read once it has been loaded', async () => {
  const { words, reachable } = served('en');
  await words.read('fr');
  await expect(words.load('fr')).rejects.toThrow(DownloadError);
  reachable.push('fr');
  await words.load('fr');
  expect((await words.read('fr'))('code')).toBe('fr');
});

test('with no language to be had, reading fails as a download', async () => {
  await expect(served().words.read('fr')).rejects.toThrow(DownloadError);
});

test('numbers and lists follow the language', async () => {
  const t = await served('de').words.read('de');
  expect([t.number(12_345), t.list(['a', 'b', 'c'])]).toEqual(['12.345', 'a, b und c']);
});

test('a tag is read whatever its region and case', () => {
  const tags = ['pt-BR', 'pt_PT', 'DE', 'es-419', 'fry', 'ja', '', undefined];
  expect(tags.map(languageOf)).toEqual(['pt', 'pt', 'de', 'es', undefined, undefined, undefined, undefined]);
});
