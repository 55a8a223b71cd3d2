import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BESTS, PICNICS, TOGETHER } from '../../../src/games/basket/save.ts';
import { parseBackup } from '../../../src/runtime/saves/backup.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';

it('a real gentle save opens whole, and merging keeps the higher count of each land', () => {
  const { data } = parseSave(PICNICS, readFileSync('tests/fixtures/saves/basket-gentle-v1.json', 'utf8'));
  expect(data).toEqual({ unicorn: 1, animal: 0, funky: 0, witch: 0 });
  expect(PICNICS.merge(data, { ...PICNICS.empty, witch: 4 })).toEqual({ ...data, witch: 4 });
});

it('a real save made together opens whole, and merging keeps the better of each record', () => {
  const { data } = parseSave(TOGETHER, readFileSync('tests/fixtures/saves/basket-together-v1.json', 'utf8'));
  expect([data.bests.witch, data.picnics.funky]).toEqual([{ score: 820, speed: 1, medals: 0 }, 1]);
  const bests = {
    ...TOGETHER.empty.bests,
    witch: { score: 5, speed: 1, medals: 0 },
    animal: { score: 9, speed: 1, medals: 0 },
  };
  expect(TOGETHER.merge(data, { bests, picnics: { ...PICNICS.empty, witch: 2 } })).toEqual({
    bests: { ...data.bests, animal: bests.animal },
    picnics: { ...data.picnics, witch: 2 },
  });
});

describe('medals', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
  const medalsIn = (bests) => Object.values(bests).map(({ medals }) => medals);
  const scoring = (...scores) =>
    Object.fromEntries(
      Object.keys(BESTS.empty).map((land, index) => [land, { score: scores[index], speed: 1 }]),
    );
  const OLD = {
    basket: { version: 1, data: scoring(1199, 1200, 4000, 6500) },
    'basket-together': {
      version: 1,
      data: { bests: scoring(3999, 4000, 8000, 16_000), picnics: PICNICS.empty },
    },
  };

  it('leave the bests of a real save from before them as they were', () => {
    const text = fixture('basket-v1');
    expect(parseSave(BESTS, text)).toMatchObject({ data: JSON.parse(text).data, problem: null });
  });

  it.each([
    ['basket-v2', BESTS, (bests) => bests],
    ['basket-together-v2', TOGETHER, ({ bests }) => bests],
  ])('are in the real save %s, which opens whole', (name, format, bestsIn) => {
    const { data } = parseSave(format, fixture(name));
    expect(data).toEqual(JSON.parse(fixture(name)).data);
    expect(medalsIn(bestsIn(data))).toEqual([1, 0, 0, 0]);
  });

  it('that the one old ladder gave are kept, from storage or from a progress file', () => {
    const file = JSON.stringify({ ...JSON.parse(fixture('progress-file-v1')), saves: OLD });
    const imported = parseBackup(file, [BESTS, TOGETHER]).entries.map(({ data }) => data);
    const read = [BESTS, TOGETHER].map((format) => parseSave(format, JSON.stringify(OLD[format.name])).data);
    expect(imported).toEqual(read);
    expect([read[0], read[1].bests].map(medalsIn)).toEqual([
      [0, 1, 2, 3],
      [0, 1, 2, 3],
    ]);
  });

  it('outlast a merge with a higher score that won fewer', () => {
    const wide = { ...BESTS.empty, witch: { score: 6500, speed: 0.8, medals: 3 } };
    const tall = { ...BESTS.empty, witch: { score: 9000, speed: 1, medals: 2 } };
    const merged = { ...tall, witch: { ...tall.witch, medals: 3 } };
    expect([BESTS.merge(wide, tall), BESTS.merge(tall, wide)]).toEqual([merged, merged]);
  });
});
