import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PICNICS, TOGETHER } from '../../../src/games/basket/save.ts';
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
