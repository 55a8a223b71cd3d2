import { describe, expect, it } from 'vitest';
import { KINDS } from '../../src/games/farm/rules/kinds.ts';
import { createState } from '../../src/games/farm/rules/state.ts';
import { goalsOf } from '../../src/games/farm/rules/waves.ts';
import { garden, mixedGardens, newestKinds, send, shop, singleGardens, wares } from './farm-bots.js';
import { percentile, print, seeds } from './figures.js';

const [SLOW, GOOD, INSTANT] = [1.5, 0.5, 1 / 60];
const SEASON = [1, 2, 3, 4, 5, 6];

/** Plays until the season is won or a wave is lost. */
function season(seed, playWave, { shops = true } = {}) {
  const state = createState(seed);
  const waves = [];
  while (state.phase === 'growing' && waves.at(-1)?.won !== false) {
    const before = structuredClone(state);
    const result = playWave(state);
    waves.push({ ...result, before, canAfford: wares(state).some(({ price }) => price <= state.purse) });
    if (shops) shop(state);
    // She looks in, so she is given nothing.
    else send(state, { type: 'toggleShop' });
    send(state, { type: 'leaveResults' });
  }
  return waves;
}

function report(name, seasons) {
  const medians = SEASON.map((wave) =>
    percentile(
      seasons.flatMap((waves) => waves[wave - 1]?.earned ?? []),
      0.5,
    ),
  );
  print(`${name}: median earned by wave ${medians.join(' / ')}`);
  return seasons;
}

it('an idle player loses wave 1', () => {
  expect(garden(createState(1), { thinking: Infinity, plan: newestKinds })).toMatchObject({
    won: false,
    earned: 0,
  });
});

describe('a slow gardener who buys what it can afford', () => {
  const seasons = report(
    'slow',
    seeds(20, 200).map((seed) =>
      season(seed, (state) => garden(state, { thinking: SLOW, plan: newestKinds })),
    ),
  );

  it('wins every wave of the season at least 95% of the time', () => {
    const finished = seasons.filter((waves) => waves[5]?.won).length;
    print(`slow: ${finished} of ${seasons.length} seasons finished with no wave lost`);
    expect(finished / seasons.length).toBeGreaterThanOrEqual(0.95);
  });

  it('can buy its first flower well within wave 1', () => {
    let earned = 0;
    const { tick } = seasons[0][0].log.find(({ amount = 0 }) => (earned += amount) >= 100);
    print(`slow: first purchase possible at ${Math.round(tick / 60)} s`);
    expect(tick / 60).toBeLessThan(75);
  });

  it('wins waves 1 to 3 even if it only ever plants its newest kind', () => {
    const plan = ({ farmers: [{ chosen }] }) => Array(5).fill(chosen);
    const results = report(
      'slow, one kind',
      seeds(5, 200).map((seed) => season(seed, (state) => garden(state, { thinking: SLOW, plan }))),
    );
    expect(results.filter((waves) => !waves[2]?.won)).toEqual([]);
  });
});

it('one who never buys fails by wave 5, however quick', () => {
  const play = (state) => garden(state, { thinking: INSTANT, plan: newestKinds });
  const seasons = report(
    'never buys',
    seeds(10, 200).map((seed) => season(seed, play, { shops: false })),
  );
  expect(seasons.filter((waves) => waves.length > 5 || waves.at(-1).won).length).toBe(0);
});

describe('a good player, who tries every mix of its kinds and plants the best', () => {
  function playWave(state) {
    if (state.wave === 1) return garden(state, { thinking: GOOD, plan: newestKinds, shopsMidWave: true });
    const { kinds } = mixedGardens(state, GOOD)[0];
    return garden(state, { thinking: GOOD, plan: () => kinds });
  }
  const seasons = report(
    'good',
    seeds(1, 20).map((seed) => season(seed, playWave)),
  );

  it('earns three stars, and can afford something new, after every wave', () => {
    const outcomes = seasons.map((waves) => waves.map(({ stars, canAfford }) => [stars, canAfford]));
    expect(outcomes).toEqual(seasons.map(() => SEASON.map(() => [3, true])));
  });

  it('sees the first bloom within 15 s, and has something to do every few seconds', () => {
    const firstBloom = seasons[0][0].log.find(({ type }) => type === 'bloomed').tick / 60;
    const jobs = seasons[0].map(
      ({ log }) => log.filter(({ type }) => ['planted', 'watered', 'visitorGreeted'].includes(type)).length,
    );
    print(
      `good: first bloom at ${firstBloom.toFixed(1)} s; seconds a job by wave ${jobs.map((count) => (180 / count).toFixed(1)).join(' / ')}`,
    );
    expect(firstBloom).toBeLessThan(15);
    expect(180 / Math.min(...jobs)).toBeLessThan(6);
  });
});

describe('with every kind to choose from', () => {
  const everything = (wave, level) => ({
    ...createState(1),
    wave,
    kinds: KINDS,
    tools: { boots: level, can: level, charm: 0 },
  });
  const mixes = new Map([3, 4, 6].map((wave) => [wave, mixedGardens(everything(wave, 1), GOOD)]));
  const bestSingle = (wave) => singleGardens(everything(wave, 2), INSTANT)[0].earned;

  it('the best mix beats the best single kind by a quarter or more, though that has better tools and hands', () => {
    for (const [wave, [best]] of mixes) {
      print(
        `wave ${wave}: best mix ${best.earned} (${best.kinds.join(', ')}), best single kind ${bestSingle(wave)}`,
      );
      expect(best.earned / bestSingle(wave)).toBeGreaterThanOrEqual(1.25);
    }
  });

  it('no kind is useless: each is in a garden that earns within 1% of the best for some wave', () => {
    // Which of two such gardens comes first turns on where a butterfly lands.
    const best = [...mixes.values()].flatMap((all) =>
      all.filter(({ earned }) => earned >= all[0].earned * 0.99),
    );
    expect(new Set(best.flatMap(({ kinds }) => kinds))).toEqual(new Set(KINDS));
  });

  it('past wave 1, no single kind earns three stars, and late in the season a careless mix does not', () => {
    for (const wave of SEASON.slice(1)) expect(bestSingle(wave)).toBeLessThan(goalsOf(wave)[2]);
    expect([4, 6].map((wave) => mixes.get(wave).at(-1).stars)).toEqual([2, 2]);
  });
});
