import { describe, expect, it } from 'vitest';
import { JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { isComplete, placeOf, wayBetween } from '../../../../src/games/basket/adventure/map/progress.ts';

const won = (count, stars = 1) => Object.fromEntries(JOURNEY.slice(0, count).map(({ id }) => [id, stars]));
const station = (id) => JOURNEY.find((each) => each.id === id);

describe('the basket stands', () => {
  it.each([
    ['at the start', {}, null, 'unicorn-1'],
    ['at the first stop with no star', won(7), null, 'animal-3'],
    ['past a stop that was just won', won(5), 'unicorn-5', 'animal-1'],
    ['past an old stop that was played again', won(12), 'unicorn-2', 'unicorn-3'],
    ['at a stop that was left unwon', won(7), 'animal-3', 'animal-3'],
    ['never at a closed stop, as when a change of level changes the journey', won(1), 'funky-2', 'unicorn-2'],
    ['at the last stop, having won it', won(20), 'witch-5', 'witch-5'],
    ['where stars are left, once the journey is over', { ...won(20, 3), 'funky-4': 2 }, null, 'funky-4'],
  ])('%s', (_, stars, from, id) => {
    expect(placeOf(stars, station(from) ?? null).id).toBe(id);
  });
});

it.each(['wide', 'tall'])('the %s road has no gap from the first stop to the last', (shape) => {
  const way = wayBetween(shape, JOURNEY[0], JOURNEY.at(-1));
  const strides = way.slice(1).map(([x, y], index) => Math.hypot(x - way[index][0], y - way[index][1]));
  expect(Math.max(...strides)).toBeLessThan(5);
  expect(way.at(-1)[0]).toBeGreaterThan(300);
});

it('the journey is complete with the last stop’s first star', () => {
  expect([won(19, 3), won(20)].map(isComplete)).toEqual([false, true]);
});
