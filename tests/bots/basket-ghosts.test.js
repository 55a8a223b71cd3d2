import { expect, it } from 'vitest';
import { readLink, writeLink } from '../../src/games/basket/challenge/link.ts';
import { lastStepOf, placeAt } from '../../src/games/basket/challenge/path.ts';
import { TICKS_PER_STEP } from '../../src/games/basket/challenge/trace.ts';
import { linksOn } from '../../src/shell/share/links.ts';
import { fingerRun } from './basket-finger.js';
import { isFull, percentile, print, seeds } from './figures.js';

const PAGE = 'https://example.github.io/daydream-arcade/basket/challenge';

/** How long the ghost in a link stays, and how far it is from the basket on each tick until then. */
function measure(link, places) {
  const { paths } = readLink(link.split('#')[1]).challenge;
  const ticks = lastStepOf(paths[0]) * TICKS_PER_STEP;
  const errors = paths.flatMap((path, seat) =>
    places[seat].slice(0, ticks).map((x, tick) => Math.abs(placeAt(path, tick / TICKS_PER_STEP) - x)),
  );
  return {
    seconds: ticks / 60,
    mean: errors.reduce((sum, error) => sum + error) / errors.length,
    worst: percentile(errors, 1),
  };
}

// Baskets, seconds played, the seconds that the ghost must stay, and the furthest that it may stray: its grain,
// and the few units by which a basket can swerve, or be stopped by an edge, between two steps.
const RUNS = [
  [1, 60, 60, 7],
  [1, 180, 180, 9],
  [1, 300, 300, 23],
  [2, 180, 180, 29],
  [2, 300, 240, 48],
  [1, isFull ? 3600 : 900, 420, 48],
];

it.each(RUNS.flatMap((run) => ['wide', 'tall'].map((shape) => [shape, ...run])))(
  'in the %s field, %i by finger for %i seconds fit a link, with a ghost for %i seconds within %i units',
  (shape, baskets, seconds, stays, strays) => {
    const runs = seeds(1, 10).map((seed) => {
      const { feat, trace, places } = fingerRun(seed, shape, baskets, seconds);
      const { whole, forCamera } = linksOn(PAGE, (most) => writeLink(feat, trace, most));
      expect(forCamera.length).toBeLessThanOrEqual(700);
      return { length: whole.length, ...measure(whole, places), scanned: measure(forCamera, places).seconds };
    });
    const [least, most] = [0, 1].map(
      (share) => (figure) =>
        percentile(
          runs.map((run) => run[figure]),
          share,
        ),
    );
    print(
      `${shape}, ${baskets} for ${seconds} s: ${most('length')} characters, off by ${most('mean').toFixed(1)} on average ` +
        `and ${most('worst').toFixed(0)} at worst; stays ${least('seconds')} s, or ${least('scanned')} s from the square`,
    );
    expect(most('length')).toBeLessThanOrEqual(2000);
    expect(least('seconds')).toBeGreaterThanOrEqual(stays);
    expect(most('worst')).toBeLessThanOrEqual(strays);
  },
);
