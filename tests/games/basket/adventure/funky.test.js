import { expect, test } from 'vitest';
import { createBand } from '../../../../src/games/basket/adventure/lands/funky/band.ts';
import { BEAT } from '../../../../src/games/basket/adventure/lands/funky/beat.ts';
import { floorOf } from '../../../../src/games/basket/adventure/lands/funky/floor.ts';
import { BLOCK, CONE, mixed, movesFor } from '../../../../src/games/basket/adventure/lands/funky/moves.ts';
import { MIX_TUNE } from '../../../../src/games/basket/adventure/lands/funky/tune.ts';
import { FUNKY_TUNE } from '../../../../src/games/basket/audio/tunes/funky.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { KICK } from '../../../../src/runtime/audio/drums.ts';
import { TICK_SECONDS } from '../../../../src/sim/game.ts';
import { MIDDLE, scene } from './scene.js';

const conditions = { shape: 'wide', field: FIELDS.wide, baskets: 1, isGentle: false };
const moves = movesFor(conditions);

test('one thing rests between beats and steps down on each, while another hangs still', () => {
  const heights = ([{ path }], beats) => beats.map((beat) => Math.round(path(beat * BEAT).y));
  expect(heights(moves.steps(CONE, 8, '5'), [1, 1.5, 2, 2.5, 3, 4, 5])).toEqual([
    116, 116, 200, 200, 284, 368, 452,
  ]);
  expect(heights(moves.hangs(CONE, 9, '5'), [1, 2, 3, 4, 5])).toEqual([116, 116, 116, 116, 452]);
});

test("poison gives way to a second basket's treat", () => {
  const poisonsFor = (baskets) => {
    const { steps } = movesFor({ ...conditions, baskets });
    return mixed(steps(CONE, 8, '2'), steps(BLOCK, 8, '8 8'))
      .filter(({ kind }) => kind === 'poison')
      .map(({ beat }) => beat);
  };
  expect([poisonsFor(1), poisonsFor(2)]).toEqual([[8, 9], [9]]);
});

test('the tunes have the beat of the things', () => {
  for (const tune of [FUNKY_TUNE, MIX_TUNE]) expect(tune.barSeconds / 4).toBeCloseTo(BEAT, 9);
});

test.each([false, true])('a catch falls with the kick drum, also after a hit (gentle: %s)', (isGentle) => {
  const drops = [
    ...moves.steps(BLOCK, 6, '5'),
    ...moves.hangs(CONE, 12, '5 5'),
    ...moves.steps(CONE, 15, '5'),
  ];
  const { play, plan, state, heard } = scene({ drops }, [{ isGentle }]);
  const band = createBand(FUNKY_TUNE, plan.level.pace);
  const [kicks, catches] = [[], []];
  while (state.clock < 16 * BEAT) {
    play(TICK_SECONDS);
    const now = state.ticks * TICK_SECONDS;
    for (const { instrument, start } of band(state.clock).flatMap(({ notes }) => notes))
      if (instrument === KICK) kicks.push(now + start);
    if (state.treats > catches.length) catches.push(now);
  }
  expect(heard(isGentle ? 'dizzied' : 'poisonCaught')).toHaveLength(1);
  expect(catches).toHaveLength(3);
  for (const [index, beat] of [12, 13, 15].entries())
    expect(Math.abs(catches[index] - kicks[beat])).toBeLessThan(1.5 * TICK_SECONDS);
});

test('a belt carries a basket until it turns round, and only where it lies', () => {
  const { play, state } = scene(
    floorOf(conditions, [
      [0, 2, '>'],
      [2, 6, '<'],
      [6, 12, '.>'],
    ]),
  );
  const [basket] = state.baskets;
  play(2 * BEAT);
  expect(basket.x).toBeGreaterThan(MIDDLE + 190);
  play(4 * BEAT + 0.1);
  const { x } = basket;
  expect(x).toBeLessThan(MIDDLE - 190);
  play(2);
  expect(basket.x).toBe(x);
});

test('on ice a basket slides past the place that it makes for', () => {
  const furthest = (signs) => {
    const { play, state } = scene(floorOf(conditions, [[0, 20, signs]]));
    return Math.max(...Array.from({ length: 90 }, () => (play(TICK_SECONDS, 700), state.baskets[0].x)));
  };
  expect(furthest('.')).toBeLessThan(705);
  expect(furthest('~')).toBeGreaterThan(730);
});
