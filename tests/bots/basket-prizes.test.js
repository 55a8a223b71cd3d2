import { expect, test } from 'vitest';
import { PRIZES } from '../../src/games/basket/prizes/prizes.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { sloppy } from './basket-bots.js';
import { play } from './basket-play.js';
import { fillBasket, toddler } from './basket-toddler.js';
import { print, seeds } from './figures.js';

const PRICES = PRIZES.filter(({ needs }) => needs === 'treats').map(({ price }) => price);
const RUNS_A_DAY = 4;

/** One run's treats. */
const PLAYERS = {
  idle: (seed, shape) => play(() => NO_INPUT, seed, shape, 600).treats,
  toddler: (seed, shape) => fillBasket(toddler(seed), seed, shape, 600).treats,
  sloppy: (seed, shape) => play(sloppy(seed), seed, shape, 600).treats,
};

test.each(Object.keys(PLAYERS).flatMap((name) => ['wide', 'tall'].map((shape) => [name, shape])))(
  'the %s bot, %s, has a prize within three runs, and more to come after two weeks',
  (name, shape) => {
    const hauls = seeds(4, 40).map((seed) => PLAYERS[name](seed, shape));
    const mean = hauls.reduce((sum, treats) => sum + treats) / hauls.length;
    const prizesAfter = (days) => PRICES.filter((price) => price <= mean * RUNS_A_DAY * days).length;
    const [least, byDay] = [Math.min(...hauls), [1, 7, 14, 30].map(prizesAfter)];
    print(
      `${name}, ${shape}: ${Math.round(mean)} a run, least ${least}. Days 1, 7, 14, 30: ${byDay.join(', ')}`,
    );

    expect(least * 3).toBeGreaterThanOrEqual(PRICES[0]);
    expect(prizesAfter(7)).toBeLessThan(prizesAfter(14));
    expect(prizesAfter(14)).toBeLessThan(prizesAfter(30));
  },
);
