import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { PROGRESS } from '../../src/games/basket/save.ts';
import { DREAM_SAVE } from '../../src/games/dreams/save.ts';
import { backupText, parseBackup } from '../../src/runtime/backup.ts';
import { GAMES } from '../../src/site/games.ts';

const FORMATS = GAMES.flatMap(({ saves }) => saves);
const ENTRIES = FORMATS.map((format) => ({ format, data: format.empty }));
const FILE = backupText(ENTRIES);

it('reads back all that it wrote, and for one game only that game’s part', () => {
  expect(parseBackup(FILE, FORMATS)).toEqual(ENTRIES);
  expect(parseBackup(FILE, [PROGRESS])).toEqual([ENTRIES[0]]);
});

it.each([
  ['{"name":"package"}', 'not a Daydream Arcade progress file'],
  [FILE.slice(0, 200), 'progress file is damaged'],
  [FILE.replace('"score": 0', '"score": -4'), '“basket” part of this file is damaged'],
  [FILE.replace('"version": 1', '"version": 2'), 'from a newer version'],
  [backupText([]), 'holds no progress'],
])('refuses a bad file with the reason: %#', (text, reason) => {
  expect(() => parseBackup(text, FORMATS)).toThrow(reason);
});

it('an imported run takes over from the one here, but an empty one does not', () => {
  const here = { turn: 9, state: 'here', slowest: 1 };
  expect(DREAM_SAVE.adopt(here, { turn: 2, state: 'file', slowest: 0.5 })).toEqual({
    turn: 10,
    state: 'file',
    slowest: 0.5,
  });
  expect(DREAM_SAVE.adopt(here, DREAM_SAVE.empty)).toBe(here);
});

it('answers any data with entries that can be used, or a reason', () => {
  const saves = fc.dictionary(
    fc.constantFrom(...FORMATS.map(({ name }) => name)),
    fc.oneof(fc.jsonValue(), fc.record({ version: fc.constant(1), data: fc.jsonValue() })),
  );
  const nicked = fc
    .tuple(fc.nat(FILE.length), fc.string({ maxLength: 2 }))
    .map(([at, put]) => FILE.slice(0, at) + put + FILE.slice(at + 1));
  const texts = fc.oneof(
    fc.string(),
    nicked,
    saves.map((each) => JSON.stringify({ app: 'daydream-arcade', saves: each })),
  );
  const property = fc.property(texts, (text) => {
    try {
      return parseBackup(text, FORMATS).every(
        ({ format, data }) => format.describe(format.merge(format.empty, data)).length > 0,
      );
    } catch (error) {
      return /^(This|The) .*file/.test(error.message);
    }
  });
  expect(fc.check(property, { seed: 1, numRuns: 1500 }).counterexample).toBeNull();
});
