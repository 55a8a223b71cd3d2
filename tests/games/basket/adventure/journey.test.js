import { expect, test } from 'vitest';
import { isOpen, JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { JOURNEYS, starsWon, withStars } from '../../../../src/games/basket/adventure/save.ts';

const openWith = (stars) => JOURNEY.filter((station) => isOpen(stars, station)).map(({ id }) => id);

test('one star opens the next stop and no other', () => {
  expect(openWith({})).toEqual(['unicorn-1']);
  expect(openWith({ 'unicorn-1': 1 })).toEqual(['unicorn-1', 'unicorn-2']);
});

test('a worse try takes no star away, and neither does a merge', () => {
  const hers = withStars(withStars(JOURNEYS.empty, 'ordinary', 'unicorn-1', 3), 'ordinary', 'unicorn-1', 1);
  const other = { ordinary: { 'unicorn-1': 2, 'unicorn-2': 1 }, gentle: { 'unicorn-2': 2 } };
  const merged = JOURNEYS.merge(hers, other);
  expect(merged).toEqual({ ordinary: { 'unicorn-1': 3, 'unicorn-2': 1 }, gentle: { 'unicorn-2': 2 } });
  expect(starsWon(merged)).toBe(5);
});
