import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PICNICS } from '../../../src/games/basket/save.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';

it('a real gentle save opens whole, and merging keeps the higher count of each land', () => {
  const { data } = parseSave(PICNICS, readFileSync('tests/fixtures/saves/basket-gentle-v1.json', 'utf8'));
  expect(data).toEqual({ unicorn: 1, animal: 0, funky: 0, witch: 0 });
  expect(PICNICS.merge(data, { ...PICNICS.empty, witch: 4 })).toEqual({ ...data, witch: 4 });
});
