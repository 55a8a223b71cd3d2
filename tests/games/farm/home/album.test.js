import { expect, it } from 'vitest';
import { animalEntry, crossEntry } from '../../../../src/games/farm/home/album/entries.ts';
import { tallyOf } from '../../../../src/games/farm/home/album/pages.ts';
import { EMPTY_HOME } from '../../../../src/games/farm/home/rules/home.ts';
import { english } from '../words.js';

const finds = (home = {}, usual = {}) => ({ home: { ...EMPTY_HOME, ...home }, album: { usual } });
const shown = ({ clues }) => clues.map(({ flower, isSecret }) => (isSecret ? '?' : flower));

it('a hint shows only the parents that she knows, and keeps the cross’s name secret', () => {
  expect(shown(crossEntry('poppy', finds(), english))).toEqual(['?', '?']);
  const entry = crossEntry('poppy', finds({}, { daisy: 1 }), english);
  expect(shown(entry)).toEqual(['daisy', '?']);
  expect(entry.words).toBe('Not found yet. It needs Daisy, and a flower that you have not grown.');
});

it('the hint is the recipe that she could use today, with rare flowers counted as their kinds', () => {
  const entry = crossEntry('poppy', finds({ flowers: { tulip: 1, 'rare-rose': 1 } }, { daisy: 3 }), english);
  expect([entry.isFound, ...shown(entry)]).toEqual([false, 'tulip', 'rose']);
});

it('a cross that is found shows the pair that she first used', () => {
  const crosses = {
    poppy: [
      ['rose', 'tulip'],
      ['daisy', 'tulip'],
    ],
  };
  expect(crossEntry('poppy', finds({ crosses }), english).words).toBe('Poppy. It grows from Rose and Tulip.');
  expect(tallyOf('crosses', finds({ crosses, flowers: { poppy: 1, peony: 1 } }).home, english.farm)).toBe(
    '2 of 12 found.',
  );
});

it('an animal shows what it likes before it comes, and its name only after', () => {
  const before = animalEntry('fox', finds(), english);
  const after = animalEntry('fox', finds({ animals: ['fox'] }), english);
  expect(before.clues).toEqual([{ flower: 'foxglove', isSecret: false }, { decoration: 'strawberries' }]);
  expect([before.isFound, before.words]).toEqual([false, 'Who is this? It likes: Foxglove, Strawberries.']);
  expect([after.isFound, after.words.startsWith('Fox.'), after.clues]).toEqual([true, true, before.clues]);
});
