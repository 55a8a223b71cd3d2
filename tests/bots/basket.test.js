import { describe, expect, it } from 'vitest';
import { FIELDS } from '../../src/games/basket/rules/field.ts';
import { ladderFor } from '../../src/games/basket/rules/medals.ts';
import { BASKET_HALF_WIDTH } from '../../src/games/basket/rules/tuning.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { parker, perfectDodger, sharp, sloppy } from './basket-bots.js';
import { play } from './basket-play.js';
import { isFull, percentile, print, seeds } from './figures.js';

const median = (runs, figure) =>
  percentile(
    runs.map((run) => run[figure]),
    0.5,
  );

function report(name, runs) {
  const spread = (figure) =>
    [0.1, 0.5, 0.9, 1]
      .map((share) =>
        percentile(
          runs.map((run) => run[figure]),
          share,
        ),
      )
      .join(' / ');
  print(`${name} (10% / median / 90% / most): seconds ${spread('seconds')}, score ${spread('score')}`);
  return runs;
}

describe.each(['wide', 'tall'])('in the %s field', (shape) => {
  const [bronze, silver, gold] = ladderFor(shape);
  const runsOf = (bot, list) => list.map((seed) => play(bot(seed), seed, shape, 1800));
  const sloppyRuns = report(`${shape}, sloppy`, runsOf(sloppy, seeds(31, 1000)));

  it('a perfect dodger is never touched in five minutes, with no help from power-ups', () => {
    const runs = seeds(25, 1000).map((seed) => ({ seed, ...play(perfectDodger(), seed, shape, 300) }));
    expect(runs.filter(({ touches, seconds }) => touches > 0 || seconds < 300)).toEqual([]);
  });

  it('a sloppy player lasts one to three minutes, and silver is about its usual score', () => {
    expect(median(sloppyRuns, 'seconds')).toBeGreaterThanOrEqual(60);
    expect(median(sloppyRuns, 'seconds')).toBeLessThanOrEqual(180);
    expect(Math.abs(median(sloppyRuns, 'score') / silver - 1)).toBeLessThan(0.25);
  });

  it('parking scores under a third of that, and no medal, anywhere', () => {
    const [step, places] = [isFull ? 10 : 30, []];
    const last = FIELDS[shape].width - BASKET_HALF_WIDTH;
    for (let x = BASKET_HALF_WIDTH; x < last + step; x += step) places.push(Math.min(x, last));
    const [bestPlace] = places
      .map((x) => runsOf(() => parker(x), seeds(11, 200)))
      .toSorted((a, b) => median(b, 'score') - median(a, 'score'));
    report(`${shape}, parked in the best place`, bestPlace);
    expect(median(bestPlace, 'score')).toBeLessThan(median(sloppyRuns, 'score') / 3);
    expect(
      percentile(
        bestPlace.map(({ score }) => score),
        0.9,
      ),
    ).toBeLessThan(bronze);
  });

  it('a basket that is left alone wins no medal, in 99 runs of 100', () => {
    const runs = report(
      `${shape}, left alone`,
      runsOf(() => () => NO_INPUT, seeds(101, 1000)),
    );
    expect(
      percentile(
        runs.map(({ score }) => score),
        0.99,
      ),
    ).toBeLessThan(bronze);
  });

  it('gold takes a sharp player', () => {
    const sharpRuns = report(`${shape}, sharp`, runsOf(sharp, seeds(21, 1000)));
    expect(Math.abs(median(sharpRuns, 'score') / gold - 1)).toBeLessThan(0.15);
    expect(
      percentile(
        sloppyRuns.map(({ score }) => score),
        0.75,
      ),
    ).toBeLessThan(gold);
    expect(
      percentile(
        sharpRuns.map(({ score }) => score),
        0.75,
      ),
    ).toBeGreaterThan(gold);
  });
});
