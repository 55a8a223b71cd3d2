// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { BESTS, withBest } from '../../../src/games/basket/save.ts';
import { RACES } from '../../../src/games/dreams/races/save.ts';
import { ASSISTS, DREAM_SAVE, RECORDS } from '../../../src/games/dreams/save.ts';
import { ALBUM, withBloom } from '../../../src/games/farm/save.ts';
import { GARDEN_SAVE } from '../../../src/games/farm/save.ts';
import { migration, parseSave } from '../../../src/runtime/saves/format.ts';
import { SETTINGS } from '../../../src/shell/settings/format.ts';
import { PROFILE } from '../../../src/site/players/profile.ts';
import { basketSave as textOf } from '../../support/saves.js';
import { newPage, stubStorage } from '../../support/storage.js';

const prefix = 'arcade';
const key = 'arcade:basket';
let stored, room, openSave;

beforeEach(async () => {
  ({ texts: stored, room } = stubStorage());
  ({ openSave } = await newPage());
});

function open(storageKey = prefix) {
  const save = openSave(BESTS, storageKey);
  onTestFinished(save.watch());
  return {
    score: (land, score) =>
      save.update((progress) => withBest(progress, land, { score, speed: 1, medals: 0 })),
    best: () =>
      Object.fromEntries(
        Object.entries(save.store.getState().data).map(([land, { score }]) => [land, score]),
      ),
    problem: () => save.store.getState().problem,
  };
}

describe('a real save of each version opens whole', () => {
  it.each([
    ['farm-v3', GARDEN_SAVE],
    ['farm-album-v1', ALBUM],
    ['dreams-v2', DREAM_SAVE],
    ['dreams-records-v1', RECORDS],
    ['dreams-races-v1', RACES],
    ['dreams-assists-v1', ASSISTS],
    ['settings-v1', SETTINGS],
    ['settings-v2', SETTINGS],
    ['player-v1', PROFILE],
  ])('%s', (name, format) => {
    const text = readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
    expect(parseSave(format, text)).toMatchObject({ data: JSON.parse(text).data, problem: null });
  });
});

it('writes nothing until there is something to save, then keeps it', () => {
  const game = open();
  expect(Object.keys(stored).length).toBe(0);
  game.score('witch', 120);
  expect(open().best().witch).toBe(120);
});

it('never undoes what another tab saved meanwhile', () => {
  const game = open();
  stored[key] = textOf({ witch: 900, funky: 50 });
  game.score('witch', 100);
  game.score('animal', 70);
  expect(stored[key]).toBe(textOf({ witch: 900, funky: 50, animal: 70 }));
});

it('follows other tabs, and other games on the page', () => {
  const game = open();
  open().score('funky', 30);
  expect(game.best().funky).toBe(30);
  stored[key] = textOf({ funky: 60 });
  dispatchEvent(new Event('storage'));
  expect(game.best().funky).toBe(60);
});

it('parses what it has written once, and no other save again', () => {
  onTestFinished(openSave(ALBUM, prefix).watch());
  openSave(ALBUM, prefix).update((album) => withBloom(album, 'rose', true));
  const [game] = [open(), open()];
  game.score('witch', 10);
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  game.score('witch', 20);
  expect(parse).toHaveBeenCalledTimes(1);
});

it('plays on with storage full, says so, and catches up when there is room', () => {
  const game = open();
  room.letters = 0;
  game.score('witch', 120);
  expect([open().best().witch, game.problem(), Object.keys(stored).length]).toEqual([120, 'unavailable', 0]);
  room.letters = Infinity;
  stored[key] = textOf({ animal: 40 });
  game.score('funky', 10);
  expect([stored[key], game.problem()]).toEqual([textOf({ witch: 120, funky: 10, animal: 40 }), null]);
});

it('plays on with storage forbidden', () => {
  vi.stubGlobal('localStorage', null);
  const game = open();
  game.score('witch', 120);
  expect([game.best().witch, game.problem()]).toEqual([120, 'unavailable']);
});

it.each(['{"version":1,"da', '', 'null', textOf({ witch: -1 }), textOf({ witch: '9' })])(
  'keeps a copy of the damaged save %j',
  (text) => {
    stored[key] = text;
    const game = open();
    expect(game.problem()).toBe('damaged');
    game.score('funky', 10);
    expect(Object.entries(stored)).toEqual([
      [expect.stringContaining(`${key}:damaged:`), text],
      [key, textOf({ funky: 10 })],
    ]);
  },
);

it('never writes over a newer save', () => {
  const text = '{"version":3,"data":{"hats":3}}';
  stored[key] = text;
  const game = open();
  game.score('funky', 10);
  expect([game.best().funky, game.problem(), ...Object.values(stored)]).toEqual([10, 'newer', text]);
});

it('saves nothing with a null key', () => {
  const game = open(null);
  game.score('funky', 10);
  expect([game.best().funky, game.problem(), Object.keys(stored).length, open(null).best().funky]).toEqual([
    10,
    null,
    0,
    0,
  ]);
});

it('takes any other text for damage', () => {
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((data) => JSON.stringify({ version: 1, data })),
  );
  const property = fc.property(texts, (text) => {
    expect(parseSave(BESTS, text)).toEqual({ data: BESTS.empty, problem: 'damaged' });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  ['a write to another save', () => open().score('witch', 5)],
  ['another tab’s change', () => dispatchEvent(new Event('storage'))],
  ['leaving the page', () => dispatchEvent(new Event('pagehide'))],
])('what storage refused is saved by %s, once there is room', (_, happen) => {
  open();
  room.letters = 0;
  openSave(ALBUM, prefix).update((album) => withBloom(album, 'rose', true));
  room.letters = Infinity;
  happen();
  expect(parseSave(ALBUM, stored['arcade:farm-album'] ?? null).data.rare.rose).toBe(1);
});

it('copies a damaged save once, however many writes find no room', () => {
  stored[key] = '{"ver';
  room.letters = 20;
  const game = open();
  const now = vi.spyOn(Date, 'now');
  for (const score of [1, 2, 3]) {
    now.mockReturnValue(score);
    game.score('witch', score);
  }
  expect(Object.values(stored)).toEqual(['{"ver']);
});

it('never writes what it cannot read, and says so until a write goes through', () => {
  const game = open();
  game.score('witch', 120);
  game.score('witch', 120.5);
  expect([game.problem(), ...Object.values(stored)]).toEqual(['refused', textOf({ witch: 120 })]);
  game.score('witch', 130);
  expect([game.problem(), ...Object.values(stored)]).toEqual([null, textOf({ witch: 130 })]);
});

it('counts on from the largest number without spoiling the save', () => {
  const data = { ...ALBUM.empty, usual: { daisy: Number.MAX_SAFE_INTEGER } };
  stored['arcade:farm-album'] = JSON.stringify({ version: 1, data });
  const album = openSave(ALBUM, prefix);
  expect(album.update((each) => withBloom(each, 'daisy', false))).toBeNull();
  expect([album.read().usual.daisy, Object.keys(stored).length]).toEqual([999_999_999, 1]);
});

describe('a format at version 3', () => {
  const HATS = {
    name: 'hats',
    migrations: [migration(v.string(), (hat) => [hat]), migration(v.array(v.string()), (hats) => ({ hats }))],
    schema: v.object({ hats: v.array(v.string()) }),
    empty: { hats: [] },
  };

  it.each([
    [1, 'cap', null],
    [2, ['cap'], null],
    [3, { hats: ['cap'] }, null],
    [1, ['cap'], 'damaged'],
    [0, 'cap', 'damaged'],
    [4, 'cap', 'newer'],
  ])('reads version %i holding %j', (version, data, problem) => {
    expect(parseSave(HATS, JSON.stringify({ version, data }))).toEqual({
      data: { hats: problem ? [] : ['cap'] },
      problem,
    });
  });
});
