import { expect, it } from 'vitest';
import { readCatalogue } from '../../../src/build/catalogues.ts';
import { readRooms } from '../../../src/games/dreams/rooms/index.ts';
import { sectionName } from '../../../src/games/dreams/rooms/names.ts';
import { SIGN_HINTS } from '../../../src/games/dreams/rules/room/room.ts';
import { aloud } from '../../../src/games/dreams/screens/hints.ts';
import { english } from './english.js';

// tests/words holds the other languages to the English.
const { rooms, hints } = readCatalogue('dreams', 'en');

it('the catalogue names every room and every section, and no others', () => {
  const name = expect.any(String);
  const wanted = Object.entries(readRooms()).map(([id, { sections }]) => [
    id,
    { name, sections: Object.fromEntries(sections.map((section) => [section.id, name])) },
  ]);
  expect(rooms).toEqual(Object.fromEntries(wanted));
});

it('the catalogue has words for every sign that a room may hold', () => {
  expect(SIGN_HINTS.filter((hint) => !hints[hint])).toEqual([]);
});

it('a made room’s sections go by their numbers', () => {
  expect(sectionName(english, 'The Tiny Sock Ship', 'Page 2', 1)).toBe('Page 2');
});

it('a hint’s button is read aloud only where the sentence needs it', () => {
  expect(['run', 'bat', 'tiptoe', 'locked'].map((hint) => aloud(english, hint))).toEqual([
    'Run',
    'Your pillow bats a shot back!',
    'Look away, then turn and bop it!',
    'Find all three keys to open this door.',
  ]);
});
