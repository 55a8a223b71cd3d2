import { expect, it } from 'vitest';
import { newDream, progressAt, readRoom } from './dreamer.js';
import { print, seeds } from './figures.js';
import { mash } from './masher.js';

// rooms.test.js has the searching bot win each of these arenas unhurt.
const ARENAS = readRoom('fight').sections.map(({ id }) => id);

function tries(arena, seconds) {
  const runs = seeds(4, 20).map((seed) => mash(newDream(progressAt('fight', arena)), seed + 1, seconds));
  const hearts = runs.map(({ counts }) => counts.hurt ?? 0);
  const wins = runs.filter(({ left }) => left.length === 0).length;
  print(`Masher, ${arena}: won ${wins} of ${runs.length}, hearts lost ${hearts.join(' ')}`);
  return { hearts, wins, runs };
}

it.each(ARENAS.slice(0, 2))('mashing is enough for "%s"', (arena) => {
  const { wins, runs } = tries(arena, 30);
  expect(wins).toBe(runs.length);
});

it.each(ARENAS.slice(2, -2))('mashing costs hearts in "%s"', (arena) => {
  expect(tries(arena, 30).hearts).not.toContain(0);
});

it.each(ARENAS.slice(-2))('mashing costs hearts in "%s", and does not win it in three minutes', (arena) => {
  const { hearts, wins, runs } = tries(arena, 180);
  expect(hearts).not.toContain(0);
  expect(wins).toBe(0);
  // He does get into the fight.
  expect(runs.filter(({ counts }) => !counts.nightmareBeaten)).toEqual([]);
});
