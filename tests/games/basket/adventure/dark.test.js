import { describe, expect, test } from 'vitest';
import { bats, SWOOP, SWOOPER } from '../../../../src/games/basket/adventure/lands/witch/bats.ts';
import { dark, lantern } from '../../../../src/games/basket/adventure/lands/witch/dark.ts';
import { STOPS } from '../../../../src/games/basket/adventure/lands/witch/stops.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { MIDDLE, scene } from './scene.js';

const field = FIELDS.wide;
const conditions = { field, shape: 'wide', baskets: 1, isGentle: false };

test('it is dark but for the basket’s lantern, and a hanging one until it goes out', () => {
  const lamp = lantern(field, 800, { by: 0, seconds: 1 }, { at: 0, until: 5 });
  const { light } = dark(conditions, [lamp]);
  const baskets = [{ x: 100 }];
  const places = [{ x: 100, y: 300 }, { x: 480, y: 300 }, lamp.placeAt(0)];
  expect(places.map((place) => light(2, place, baskets))).toEqual([1, 0, 1]);
  expect(places.map((place) => light(6, place, baskets))).toEqual([1, 0, 0]);
});

test.each([
  ['strikes a basket that stays', 700, 1],
  ['misses one that moves only as it dives', MIDDLE, 0],
])('a bat %s', (_, fleesTo, hits) => {
  const { play, heard } = scene({ drops: bats(conditions, [[5, 0.1]]).drops });
  play(5 - SWOOP.strikes + SWOOP.dives, 700);
  play(3, fleesTo);
  expect(heard('poisonCaught')).toHaveLength(hits);
});

describe.each(STOPS.map((stop) => [stop.id, stop]))('%s', (_, stop) => {
  test.each(['wide', 'tall'])('lights its poison in time for a basket below it, %s', (shape) => {
    const { drops, light } = planFor(stop, shape, [{ isGentle: false }]).script;
    const isLit = ({ at, seconds, path, look }) => {
      // A bat is seen where it hovers. Anything else is, three quarters of a second before it hits the ground.
      const age = look === SWOOPER ? SWOOP.perched : seconds - 0.75;
      return light(at + age, path(age, 0), [path(seconds, 0)]) > 0.9;
    };
    const poisons = drops.filter(({ kind }) => kind === 'poison');
    expect(poisons.length).toBeGreaterThan(5);
    expect(poisons.filter((drop) => !isLit(drop))).toEqual([]);
  });
});
