import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { BESTS } from '../../../src/games/basket/save.ts';
import { backupText, FileRefusal, parseBackup } from '../../../src/runtime/saves/backup.ts';
import { ALL_SAVES } from '../../../src/site/all-saves.ts';
import { PROFILE } from '../../../src/site/players/profile.ts';

const FORMATS = ALL_SAVES.formats;
const ENTRIES = FORMATS.map((format) => ({ format, data: format.empty }));
const FILE = backupText({ entries: ENTRIES, unreadable: [] });

it('reads back all that it wrote, and for one game only that game’s part', () => {
  expect(parseBackup(FILE, FORMATS).entries).toEqual(ENTRIES);
  expect(parseBackup(FILE, [BESTS]).entries).toEqual([ENTRIES[0]]);
});

it.each([
  ['{"name":"package"}', { reason: 'foreign' }],
  [FILE.slice(0, 200), { reason: 'damaged' }],
  [FILE.replace('"score":0', '"score":-4'), { reason: 'damagedPart', part: 'basket' }],
  [FILE.replace('"version":1', '"version":99'), { reason: 'newer' }],
  [FILE.replace('"mostStars":0', '"mostStars":999'), { reason: 'impossiblePart' }],
  [FILE.replace('"bestSeconds":null', '"bestSeconds":0'), { reason: 'impossiblePart' }],
  [backupText({ entries: [], unreadable: [] }), { reason: 'empty' }],
])('refuses a bad file with the reason: %#', (text, reason) => {
  expect(() => parseBackup(text, FORMATS)).toThrow(expect.objectContaining(reason));
});

it('refuses the whole file when another player’s part is damaged', () => {
  const other = { entries: [{ format: BESTS, data: 'nonsense' }], unreadable: [] };
  expect(() => parseBackup(backupText({ entries: ENTRIES, unreadable: [] }, [other]), FORMATS)).toThrow(
    'damaged',
  );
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
      return parseBackup(text, FORMATS).entries.every(({ format, data }) =>
        v.is(format.schema, format.merge(format.empty, data)),
      );
    } catch (error) {
      return error instanceof FileRefusal;
    }
  });
  expect(fc.check(property, { seed: 1, numRuns: 1500 }).counterexample).toBeNull();
});

describe('a real file of each version opens whole', () => {
  function open(name) {
    const { entries, unreadable } = parseBackup(
      readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8'),
      FORMATS,
    );
    return { ...Object.fromEntries(entries.map(({ format, data }) => [format.name, data])), unreadable };
  }
  const both = {
    basket: { witch: { score: 360 } },
    'farm-album': { usual: { daisy: 5 } },
    dreams: {
      state: {
        room: 'tower',
        keys: ['gaps'],
        stars: Array(3).fill(expect.stringMatching(/^gaps/)),
        ticks: 7789,
      },
    },
    'dreams-records': { mostStars: 3 },
  };

  it('version 1', () => {
    expect(open('progress-file-v1')).toMatchObject({
      ...both,
      farm: { state: { purse: 53 } },
      'dreams-assists': { noDamage: true },
    });
  });

  it('version 3, with three players, one of them removed', () => {
    const text = readFileSync('tests/fixtures/saves/progress-file-v3.json', 'utf8');
    const file = parseBackup(text, [PROFILE, ...FORMATS]);
    const saves = [file, ...file.others].map(({ entries }) =>
      Object.fromEntries(entries.map(({ format, data }) => [format.name, data])),
    );
    expect(saves).toMatchObject([
      { player: { face: 'fox', name: 'Poppy', isGentle: true }, basket: { witch: { score: 0 } } },
      { player: { face: 'panda', name: '' }, basket: { witch: { score: 360 } } },
      { player: { face: 'frog', isRemoved: true }, farm: { state: { wave: 1 } } },
    ]);
  });

  it('version 2, with a replaced garden and a damaged save', () => {
    expect(open('progress-file-v2')).toMatchObject({
      ...both,
      farm: { state: { purse: 0 }, replaced: [{ state: { purse: 53 } }] },
      unreadable: [{ name: 'dreams-assists', text: '{"version":1,"da' }],
    });
  });
});
