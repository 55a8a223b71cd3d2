import { expect, it } from 'vitest';
import { createGentleState, createState } from '../../src/games/farm/rules/state.ts';
import { SEASON_WAVES, WAVE_SECONDS, weatherOf } from '../../src/games/farm/rules/waves.ts';
import { garden, hosting, mixedGardens, newestKinds, send, shop } from './farm-bots.js';
import { household } from './farm-household.js';
import { toddler } from './farm-toddler.js';
import { isFull, percentile, print, seeds } from './figures.js';

const THREE_HOURS = (3 * 3600) / WAVE_SECONDS;
const owned = ({ kinds, tools }) => kinds.length + tools.boots + tools.can + tools.charm;

/** After each wave it buys all that it can in the shop, and then up to `most` new things for home. */
function career(state, waves, play, most = Infinity) {
  const home = household(state);
  return Array.from({ length: waves }, () => {
    const events = play(state);
    const [{ earned }, before] = [state.garden, owned(state)];
    home.bringFlowers(events);
    if (state.mode === 'ordinary') shop(state);
    const bought = owned(state) - before + home.buy(most);
    while (['judged', 'seasonOver'].includes(state.phase)) send(state, { type: 'leaveResults' });
    return { earned, bought, flowers: state.homeFlowers, left: home.unowned().length };
  });
}

/** Returns, for each career, the waves after which nothing was bought. */
function report(name, careers) {
  for (const field of ['earned', 'bought', 'flowers', 'left']) {
    const medians = careers[0].map((_, index) =>
      percentile(
        careers.map((waves) => waves[index][field]),
        0.5,
      ),
    );
    print(`${name}, median ${field} by wave: ${medians.join(' ')}`);
  }
  const empty = careers.map((waves) => waves.flatMap(({ bought }, index) => (bought > 0 ? [] : [index + 1])));
  print(
    `${name}, waves after which it bought nothing: ${empty.map((waves) => waves.join(' ') || 'none').join('; ')}`,
  );
  return empty;
}

const bestMixes = new Map();

/** It tries every mix once for each weather, and remembers the best. */
function playWell(state) {
  if (state.wave === 1) return garden(state, { thinking: 0.5, plan: newestKinds, shopsMidWave: true }).log;
  const key = `${weatherOf(state.wave)} ${state.kinds.join()}`;
  if (!bestMixes.has(key)) bestMixes.set(key, mixedGardens(state, 0.5)[0].kinds);
  return garden(state, { thinking: 0.5, plan: () => bestMixes.get(key), host: hosting() }).log;
}

const goodWaves = isFull ? THREE_HOURS : 3;

it(`a good player who takes one thing home a visit can afford a new one after each of ${goodWaves} waves`, () => {
  const careers = seeds(1, 3).map((seed) => career(createState(seed), goodWaves, playWell, 1));
  expect(report('good', careers).flat()).toEqual([]);
});

it.runIf(isFull)(
  'one who spends all that she has never runs out of things, or waits longer than one more wave',
  () => {
    const careers = seeds(1, 3).map((seed) => career(createState(seed), THREE_HOURS, playWell));
    const waits = report('good, spending all', careers);
    expect(waits.flatMap((waves) => waves.filter((wave) => waves.includes(wave + 1)))).toEqual([]);
    expect(Math.min(...careers.map((waves) => waves.at(-2).left))).toBeGreaterThan(0);
  },
);

it('a slow one who spends all that she has buys something new after each wave of the season', () => {
  const play = (state) => garden(state, { thinking: 1.5, plan: newestKinds }).log;
  const careers = seeds(2, 30).map((seed) => career(createState(seed), SEASON_WAVES, play));
  expect(report('slow', careers).flat()).toEqual([]);
});

it('so does a gentle toddler', () => {
  const careers = seeds(3, 30).map((seed) => {
    const state = createGentleState(seed);
    return career(state, SEASON_WAVES, toddler(state, seed));
  });
  expect(report('toddler', careers).flat()).toEqual([]);
});
