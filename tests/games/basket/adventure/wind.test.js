import { expect, test } from 'vitest';
import { across } from '../../../../src/games/basket/adventure/lands/kit/notes.ts';
import {
  blown,
  gust,
  swirled,
  UPDRAUGHT_FOOT,
  windy,
} from '../../../../src/games/basket/adventure/lands/unicorn/wind.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { times } from '../../../../src/sim/lists.ts';
import { MIDDLE, scene } from './scene.js';

const field = FIELDS.wide;
const NOTE = { at: 6, x: 0.8, kind: 'treat' };

/** The ways that a drop goes along an axis, in turn: 1 for right or down, and -1 for left or up. */
function waysOf({ path, seconds }, axis) {
  const steps = times(
    60,
    (step) => path(((step + 1) * seconds) / 60)[axis] - path((step * seconds) / 60)[axis],
  );
  const ways = steps.filter((step) => Math.abs(step) > 1).map(Math.sign);
  return ways.filter((way, index) => way !== ways[index - 1]);
}

test('a gust bends a treat, which is caught where it was written and not below where it began', () => {
  const drop = blown(field, [gust(0, 10, 0.15)], NOTE, 200);
  const caughtAt = (x) => {
    const { play, state } = scene({ drops: [drop] });
    play(7, x);
    return state.treats;
  };
  expect([caughtAt(across(field, NOTE.x)), caughtAt(drop.path(0).x)]).toEqual([1, 0]);
});

test('a gust pushes a basket, unless it blows high above it', () => {
  const after = (band) => {
    const { play, state } = scene(windy(field, [gust(1, 3, -0.15, band)]));
    play(4);
    return state.baskets[0].x;
  };
  expect(after('low')).toBeCloseTo(MIDDLE - 0.15 * field.width * 1.5, 0);
  expect(after('high')).toBe(MIDDLE);
});

test('two layers of wind make a treat fall in an S', () => {
  const layers = [gust(0, 10, 0.3, 'high'), gust(0, 10, -0.2, 'low')];
  expect(waysOf(blown(field, layers, NOTE, 200), 'x')).toEqual([1, -1]);
});

test.each([
  { kind: 'whirl', y: 190, radius: 80 },
  { kind: 'updraught', y: field.rimY - UPDRAUGHT_FOOT, radius: 56 },
])('an eddy ($kind) takes a treat back up, past a basket that waits below', (eddy) => {
  const drop = swirled(field, { ...eddy, x: MIDDLE, turn: 1 }, NOTE, 4.7);
  const { play, heard } = scene({ drops: [drop] });
  play(7);
  expect(waysOf(drop, 'y')).toEqual([1, -1, 1]);
  expect(heard('treatMissed')).toHaveLength(1);
});
