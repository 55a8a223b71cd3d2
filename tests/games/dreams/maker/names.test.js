import { expect, test } from 'vitest';
import { nameOf } from '../../../../src/games/dreams/maker/names/name-of.ts';
import {
  MOODS,
  nameFromText,
  nameToText,
  PLACES,
  STUFFS,
} from '../../../../src/games/dreams/maker/plan/names.ts';
import { MAKER_WORDS } from '../../../../src/games/dreams/words/maker.ts';
import { LANGUAGES } from '../../../../src/shell/words/languages.ts';

const NAMES = MOODS.flatMap((mood) => STUFFS.flatMap((stuff) => PLACES.map((place) => [mood, stuff, place])));

test.each([
  ['en', 'wobbly biscuit castle', 'The Wobbly Biscuit Castle'],
  ['es', 'sleepy rainbow castle', 'El Castillo Dormilón del Arcoíris'],
  ['es', 'sleepy cloud tower', 'La Torre Dormilona de las Nubes'],
  ['fr', 'secret rainbow island', 'L’Île Secrète de l’Arc-en-ciel'],
  ['fr', 'spooky sock ship', 'Le Bateau Hanté aux Chaussettes'],
  ['de', 'sparkly star ship', 'Das funkelnde Sternenschiff'],
  ['de', 'tiny cloud tower', 'Der winzige Wolkenturm'],
  ['pt', 'spooky moon bridge', 'A Ponte Assombrada da Lua'],
  ['id', 'giant jelly mountain', 'Gunung Jeli Raksasa'],
])('in %s, the %s is %s', async (language, ids, name) => {
  expect(nameOf(await MAKER_WORDS.load(language), ids.split(' '))).toBe(name);
});

test.each(LANGUAGES)('no two rooms’ names read alike in %s', async (language) => {
  const t = await MAKER_WORDS.load(language);
  expect(new Set(NAMES.map((name) => nameOf(t, name))).size).toBe(1000);
});

test('every name comes back from a room’s text', () => {
  expect(NAMES.map(nameToText).map(nameFromText)).toEqual(NAMES);
});
