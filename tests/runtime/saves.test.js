// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { PROGRESS, withBest } from '../../src/games/basket/save.ts';
import { ASSISTS, DREAM_SAVE, RECORDS } from '../../src/games/dreams/save.ts';
import { ALBUM } from '../../src/games/farm/save.ts';
import { GARDEN_SAVE } from '../../src/games/farm/save.ts';
import { openSave, parseSave } from '../../src/runtime/saves.ts';
import { SETTINGS } from '../../src/shell/settings/format.ts';
import { basketSave as textOf } from '../support/saves.js';

let stored, prefix, key, isFull;

beforeEach(({ task }) => {
  // What storage refuses is remembered for the page, so each test has keys of its own.
  prefix = task.id;
  key = `${prefix}:basket`;
  stored = new Map();
  isFull = false;
  vi.stubGlobal('localStorage', {
    getItem: (name) => stored.get(name) ?? null,
    setItem(name, text) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      stored.set(name, text);
    },
  });
});

function open(storageKey = prefix) {
  const save = openSave(PROGRESS, storageKey);
  save.watch();
  return {
    score: (land, score) => save.update((progress) => withBest(progress, land, { score, speed: 1 })),
    best: () =>
      Object.fromEntries(
        Object.entries(save.store.getState().data).map(([land, { score }]) => [land, score]),
      ),
    problem: () => save.store.getState().problem,
  };
}

describe('a real save of each version opens whole', () => {
  it.each([
    ['basket-v1', PROGRESS],
    ['farm-v1', GARDEN_SAVE],
    ['farm-album-v1', ALBUM],
    ['dreams-v1', DREAM_SAVE],
    ['dreams-records-v1', RECORDS],
    ['dreams-assists-v1', ASSISTS],
    ['settings-v1', SETTINGS],
  ])('%s', (name, format) => {
    const text = readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
    expect(parseSave(format, text)).toEqual({ data: JSON.parse(text).data, problem: null });
  });
});

it('writes nothing until there is something to save, then keeps it', () => {
  const game = open();
  expect(stored.size).toBe(0);
  game.score('witch', 120);
  expect(open().best().witch).toBe(120);
});

it('never undoes what another tab saved meanwhile', () => {
  const game = open();
  stored.set(key, textOf({ witch: 900, funky: 50 }));
  game.score('witch', 100);
  game.score('animal', 70);
  expect(stored.get(key)).toBe(textOf({ witch: 900, funky: 50, animal: 70 }));
});

it('follows other tabs, and other games on the page', () => {
  const game = open();
  open().score('funky', 30);
  expect(game.best().funky).toBe(30);
  stored.set(key, textOf({ funky: 60 }));
  dispatchEvent(new Event('storage'));
  expect(game.best().funky).toBe(60);
});

it('plays on with storage full, says so, and catches up when there is room', () => {
  const game = open();
  isFull = true;
  game.score('witch', 120);
  expect([open().best().witch, game.problem(), stored.size]).toEqual([120, 'unavailable', 0]);
  isFull = false;
  stored.set(key, textOf({ animal: 40 }));
  game.score('funky', 10);
  expect([stored.get(key), game.problem()]).toEqual([textOf({ witch: 120, funky: 10, animal: 40 }), null]);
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
    stored.set(key, text);
    const game = open();
    expect(game.problem()).toBe('damaged');
    game.score('funky', 10);
    expect([...stored]).toEqual([
      [key, textOf({ funky: 10 })],
      [expect.stringContaining(`${key}:damaged:`), text],
    ]);
  },
);

it('never writes over a newer save', () => {
  const text = '{"version":2,"data":{"hats":3}}';
  stored.set(key, text);
  const game = open();
  game.score('funky', 10);
  expect([game.best().funky, game.problem(), ...stored.values()]).toEqual([10, 'newer', text]);
});

it('saves nothing with a null key', () => {
  const game = open(null);
  game.score('funky', 10);
  expect([game.best().funky, game.problem(), stored.size, open(null).best().funky]).toEqual([10, null, 0, 0]);
});

it('takes any other text for damage', () => {
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((data) => JSON.stringify({ version: 1, data })),
  );
  const property = fc.property(texts, (text) => {
    expect(parseSave(PROGRESS, text)).toEqual({ data: PROGRESS.empty, problem: 'damaged' });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
