import { describe, expect, test } from 'vitest';
import { flatten, folderOf, OWNERS, readCatalogue } from '../../src/build/catalogues.ts';
import { LANGUAGES } from '../../src/shell/words/languages.ts';
import { placeholdersOf, sourceIn, usageIn } from './messages.js';

const messagesOf = (owner, language) => flatten(readCatalogue(owner, language));
const shapesOf = (messages) =>
  messages.map(([key, message]) => `${key}(${placeholdersOf(message).join(', ')})`);
const without = (these, those) => these.filter((each) => !those.includes(each));

describe.each(OWNERS)('the words of %s', (owner) => {
  const english = messagesOf(owner, 'en');

  test('are all used', () => {
    // The games share the shell's words, and the site shows each game's card.
    const [isUsedByOwner, isUsedAnywhere] = [folderOf(owner), 'src'].map(sourceIn).map(usageIn);
    const isUsed = (key) =>
      (owner === 'shell' || key.startsWith('card.') ? isUsedAnywhere : isUsedByOwner)(key);
    expect(english.map(([key]) => key).filter((key) => !isUsed(key))).toEqual([]);
  });

  test.each(without(LANGUAGES, ['en']))('have the same keys and placeholders in %s', (language) => {
    const [wanted, found] = [english, messagesOf(owner, language)].map(shapesOf);
    expect({ missing: without(wanted, found), extra: without(found, wanted) }).toEqual({
      missing: [],
      extra: [],
    });
  });

  // A straight apostrophe also hides the brace after it from ICU.
  test.each(LANGUAGES)('are never blank and have curly quotes in %s', (language) => {
    expect(messagesOf(owner, language).filter(([, message]) => /^\s*$|['"]/.test(message))).toEqual([]);
  });
});

test('a changed placeholder is told apart, and a plural is not', () => {
  expect(placeholdersOf('{n, plural, one {# <b>{thing}</b>} other {#}}')).toEqual([
    'b: tag',
    'n: number',
    'thing: text',
  ]);
  expect(placeholdersOf('{n, number}')).toEqual(['n: number']);
  expect(placeholdersOf('{n}')).toEqual(['n: text']);
});

test('an unused key is found, also under a template', () => {
  const isUsed = usageIn("t('menu.play'); const KINDS = ['rose']; t(`kinds.${kind}.name`);");
  const keys = ['menu.play', 'menu.stop', 'kinds.rose.name', 'kinds.rose.about', 'kinds.orchid.name'];
  expect(keys.filter(isUsed)).toEqual(['menu.play', 'kinds.rose.name']);
});
