import { expect, it } from 'vitest';
import { createGentleState, createState } from '../../src/games/farm/rules/state.ts';
import { garden, newestKinds, send, shop } from './farm-bots.js';
import { obeySigns } from './farm-signs.js';
import { toddler } from './farm-toddler.js';
import { print, seeds } from './figures.js';

const KINDS = ['daisy', 'tulip'];
const raresIn = (events) => events.filter(({ isRare }) => isRare).length;

/** It grows tulips, which are the quickest, and digs each up `after` so many seconds in bloom unless it is rare. */
function digger(after) {
  const bloomedAt = new WeakMap();
  return ({ garden: { plots, ticks } }) =>
    plots.map((plant) => {
      if (plant?.stage !== 'flower') return 'tulip';
      if (!bloomedAt.has(plant)) bloomedAt.set(plant, ticks);
      return !plant.isRare && ticks - bloomedAt.get(plant) >= after * 60 ? 'daisy' : 'tulip';
    });
}

function raresAWave(name, after) {
  const waves = seeds(30, 200).map((seed) => {
    // The best charm, so that a few waves are enough to tell.
    const state = { ...createState(seed), kinds: KINDS, tools: { boots: 2, can: 0, charm: 4 } };
    return garden(state, { thinking: 0.2, plan: digger(after) }).log;
  });
  const blooms = waves.flat().filter(({ type }) => type === 'bloomed').length / waves.length;
  const rares = raresIn(waves.flat()) / waves.length;
  print(`${name}: ${blooms.toFixed(0)} blooms and ${rares.toFixed(3)} rare a wave`);
  return { blooms, rares };
}

it('one who tends her flowers finds more rare ones than one who digs them up, at once or later', () => {
  const tending = raresAWave('tends', Infinity);
  const [hasty, patient] = [raresAWave('digs at once', 0), raresAWave('digs after 45 s', 45)];
  expect(hasty.blooms).toBeGreaterThan(tending.blooms * 4);
  expect(tending.rares).toBeGreaterThan(Math.max(hasty.rares, patient.rares) * 1.5);
});

function gardener(play) {
  return (seed) => {
    const state = createState(seed);
    return [1, 2, 3].flatMap(() => {
      const { log } = play(state);
      shop(state);
      send(state, { type: 'leaveResults' });
      return log;
    });
  };
}

it.each([
  ['a slow gardener', gardener((state) => garden(state, { thinking: 1.5, plan: newestKinds }))],
  ['one who obeys the signs', gardener((state) => obeySigns(state, { device: 'keys' }))],
  ['a gentle toddler', (seed) => Array.from({ length: 3 }, toddler(createGentleState(seed), seed)).flat()],
])('%s has had a rare bloom by the end of wave 3', (_, threeWaves) => {
  expect(seeds(3, 30).filter((seed) => raresIn(threeWaves(seed)) === 0)).toEqual([]);
});
