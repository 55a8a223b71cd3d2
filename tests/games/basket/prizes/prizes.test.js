import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { JOURNEYS, starsWon } from '../../../../src/games/basket/adventure/save.ts';
import { outfitsFor } from '../../../../src/games/basket/art/together/index.ts';
import { PRIZE_PICTURES } from '../../../../src/games/basket/prizes/art/index.ts';
import { dressIn } from '../../../../src/games/basket/prizes/outfits.ts';
import { newestIn, nextFor, PRIZES, SLOTS } from '../../../../src/games/basket/prizes/prizes.ts';
import { KEEPSAKES } from '../../../../src/games/basket/prizes/save.ts';
import { loadRun } from '../../../../src/games/basket/run.ts';
import { parseSave } from '../../../../src/runtime/saves/format.ts';
import { GOLDEN_RUNS } from '../../../golden/runs.js';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';

const fixture = (format) =>
  parseSave(format, readFileSync(`tests/fixtures/saves/${format.name}-v1.json`, 'utf8'));
const [UNCHOSEN] = KEEPSAKES.empty.choices;
const EVERYTHING = { weave: 'bee', hat: 'crown', trail: 'bubbles', pet: 'puppy' };

it('a real journey opens whole, and merging keeps the most stars of each stop', () => {
  const { data } = fixture(JOURNEYS);
  expect(data).toEqual({ ordinary: { 'unicorn-1': 3 }, gentle: {} });
  const merged = JOURNEYS.merge(data, {
    ordinary: { 'unicorn-1': 1 },
    gentle: { 'unicorn-1': 2, 'witch-1': 2 },
  });
  expect([starsWon(merged), starsWon(merged, 'unicorn')]).toEqual([5, 3]);
});

it('a real jar opens whole, and merging loses nothing and doubles nothing', () => {
  const { data } = fixture(KEEPSAKES);
  expect(data).toMatchObject({ treats: 67, seen: ['daisies'], choices: [{ trail: 'daisies' }, UNCHOSEN] });
  for (const other of [data, KEEPSAKES.empty]) {
    expect(KEEPSAKES.merge(data, other)).toEqual(data);
    expect(KEEPSAKES.merge(other, data)).toEqual(data);
  }
  const other = {
    treats: 20,
    seen: ['party'],
    endings: ['gentle'],
    choices: [{ ...UNCHOSEN, hat: 'party' }, UNCHOSEN],
  };
  expect(KEEPSAKES.merge(data, other)).toEqual({
    treats: 67,
    seen: ['daisies', 'party'],
    endings: ['gentle'],
    choices: [{ ...UNCHOSEN, hat: 'party', trail: 'daisies' }, UNCHOSEN],
  });
});

it('every shelf is full, prices only rise, and the last star wins the last prize', () => {
  expect(SLOTS.map((slot) => PRIZES.filter((prize) => prize.slot === slot).length)).toEqual([7, 7, 7, 7]);
  expect(new Set(PRIZES.map(({ id }) => PRIZE_PICTURES[id])).size).toBe(PRIZES.length);
  for (const coin of ['treats', 'stars']) {
    const prices = PRIZES.filter(({ needs }) => needs === coin).map(({ price }) => price);
    expect(prices).toEqual([...new Set(prices)].toSorted((a, b) => a - b));
  }
  expect(PRIZES.at(-1).price).toBe(JOURNEY.length * 3);
});

it('the next prize fills from the one before, and is the stars’ once the jar has none left', () => {
  expect(nextFor({ treats: 0, stars: 60 })).toMatchObject({ prize: { id: 'party' }, share: 0 });
  expect(nextFor({ treats: 30, stars: 0 })).toMatchObject({ prize: { id: 'duckling' }, share: 0.5 });
  expect(nextFor({ treats: 35_000, stars: 11 })).toMatchObject({ prize: { id: 'garland' }, share: 0.5 });
  expect(nextFor({ treats: 35_000, stars: 60 })).toBeUndefined();
});

it('what the jar filled last is celebrated first, and nothing twice', () => {
  const seen = [];
  for (let prize; (prize = newestIn({ treats: 50, stars: 3 }, seen));) seen.push(prize.id);
  expect(seen).toEqual(['duckling', 'party', 'daisies']);
});

it('two who dress alike still differ, and a prize from a later release is passed over', () => {
  const [first, second] = outfitsFor(2).map(dressIn([EVERYTHING, EVERYTHING]));
  expect([first.body, second.body]).toEqual([PRIZE_PICTURES.bee, PRIZE_PICTURES.bee]);
  for (const part of ['handle', 'foot', 'mark', 'frill']) expect(first[part]).not.toEqual(second[part]);
  const [own] = outfitsFor(1);
  expect(dressIn([{ ...UNCHOSEN, hat: 'sombrero', weave: 'puppy' }])(own, 0)).toEqual(own);
});

it('all that is worn is drawn in a run, which goes exactly as it does undressed', async () => {
  const { start, recording } = GOLDEN_RUNS['basket-wide'];
  const { createCanvas, drawn } = stubCanvas();
  const ends = [];
  for (const choices of [undefined, [EVERYTHING, UNCHOSEN]]) {
    const run = await loadRun({
      ...surroundings(),
      words,
      ...start,
      land: 'witch',
      bestBefore: { score: 0 },
      choices,
    });
    watch(run, recording, createCanvas(SCREENS.wide));
    ends.push(run.hud.getState());
    for (const id of Object.values(EVERYTHING)) expect(drawn.has(PRIZE_PICTURES[id])).toBe(Boolean(choices));
  }
  expect(ends[1]).toEqual(ends[0]);
});
