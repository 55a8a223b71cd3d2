import { describe, expect, it } from 'vitest';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { step } from '../../../../src/games/basket/rules/step.ts';
import { BASKET_HALF_WIDTH, POISON_REACH, TOP_SPEED } from '../../../../src/games/basket/rules/tuning.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { advance, rowsOf, sky } from './scene.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const ofKind = (things, kind) => things.filter((thing) => thing.kind === kind);
const gapsBetween = (times) => times.slice(1).map((time, index) => time - times[index]);

/** How many separate stretches of the field are safe from a row. */
function openings({ places }, width) {
  let count = 0;
  let wasSafe = false;
  for (let x = BASKET_HALF_WIDTH; x <= width - BASKET_HALF_WIDTH; x++) {
    const isSafe = places.every((place) => Math.abs(place - x) > POISON_REACH);
    if (isSafe && !wasSafe) count += 1;
    wasSafe = isSafe;
  }
  return count;
}

describe.each(['wide', 'tall'])('in the %s field', (shape) => {
  const { width } = FIELDS[shape];
  const skies = SEEDS.map((seed) => sky(seed, shape, 300));

  it('a seed drops the same things however it is played, and another seed does not', () => {
    expect(sky(1, shape, 300, { ...NO_INPUT, held: ['left'] })).toEqual(skies[0]);
    expect(skies[1].slice(0, 5)).not.toEqual(skies[0].slice(0, 5));
  });

  it('state is plain data: a copy through JSON plays on the same', () => {
    const state = createState(5, shape);
    advance(state, 300);
    const copy = JSON.parse(JSON.stringify(state));
    expect(advance(copy, 1200)).toEqual(advance(state, 1200));
  });

  it('things spawn faster and fall faster, minute by minute', () => {
    const minutes = [0, 1, 2, 3].map((minute) =>
      skies.flat().filter(({ spawned }) => Math.floor(spawned / 60) === minute),
    );
    for (const measure of [
      (things) => ofKind(things, 'treat').length,
      (things) => ofKind(things, 'poison').length,
      (things) => Math.min(...things.map(({ speed }) => speed)),
    ]) {
      expect(Math.min(...gapsBetween(minutes.map(measure)))).toBeGreaterThan(0);
    }
  });

  it('a power-up falls now and then', () => {
    const waits = skies.flatMap((things) =>
      gapsBetween([0, ...ofKind(things, 'power').map(({ spawned }) => spawned), 300]),
    );
    expect(Math.max(...waits)).toBeLessThan(60);
    expect(waits.length / SEEDS.length).toBeLessThan(13);
  });

  it('there is a breather at least every half minute', () => {
    for (const things of skies) {
      const lulls = things.filter(
        (thing, index) => index > 0 && thing.spawned - things[index - 1].spawned >= 1.5,
      );
      expect(Math.max(...gapsBetween([0, ...lulls.map(({ spawned }) => spawned), 300]))).toBeLessThan(30);
    }
  });

  it('a wall has one gap, and time before it to cross the field', () => {
    for (const things of skies) {
      const rows = rowsOf(things);
      const walls = rows.filter(({ places }) => places.length > 2);
      expect(walls.length).toBeGreaterThan(5);
      for (const wall of walls) {
        expect(openings(wall, width)).toBe(1);
        expect(wall.lands - rows[rows.indexOf(wall) - 1].lands).toBeGreaterThan(width / TOP_SPEED + 0.5);
      }
    }
  });

  it('a basket that follows the treats and never looks at poison is never hit', () => {
    for (const [index, things] of skies.entries()) {
      const route = things.filter(({ kind }) => kind !== 'poison');
      const state = createState(SEEDS[index], shape);
      while (state.ticks < 280 * 60 && state.lives === 3) {
        // It aims a little ahead, to make up for the time that the basket takes to answer.
        const time = state.ticks / 60 + 0.08;
        const next = route.findIndex(({ lands }) => lands > time);
        const [from, to] = [route[next - 1] ?? { x: width / 2, lands: 0 }, route[next]];
        const x = from.x + ((to.x - from.x) * (time - from.lands)) / (to.lands - from.lands);
        step(state, [{ ...NO_INPUT, pointer: { x, y: 0 } }]);
      }
      expect({ seed: SEEDS[index], seconds: state.ticks / 60 }).toEqual({ seed: SEEDS[index], seconds: 280 });
    }
  });
});
