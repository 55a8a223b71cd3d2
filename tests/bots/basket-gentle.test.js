import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../src/sim/game.ts';
import { fillBasket, toddler } from './basket-toddler.js';
import { percentile, print, seeds } from './figures.js';

function spread(name, runs, figure) {
  const figures = [0, 0.5, 1].map((share) =>
    percentile(
      runs.map((run) => run[figure]),
      share,
    ),
  );
  print(`${name} (least / median / most): ${figure} ${figures.join(' / ')}`);
  return figures;
}

describe.each(['wide', 'tall'])('a gentle round in the %s field', (shape) => {
  const runs = seeds(60, 5000).map((seed) => fillBasket(toddler(seed), seed, shape, 300));
  const [, usual] = spread(`${shape}, toddler`, runs, 'seconds');

  it('is won by a toddler in one to two minutes, on every seed', () => {
    expect(runs.filter(({ isFull, seconds }) => !isFull || seconds < 60 || seconds > 120)).toEqual([]);
  });

  it('makes her dizzy now and then', () => {
    expect(spread(`${shape}, toddler`, runs, 'dizzySpells')[2]).toBeGreaterThan(0);
  });

  it('takes an idle basket over twice as long', () => {
    const idle = seeds(10, 200).map((seed) => fillBasket(() => NO_INPUT, seed, shape, 900));
    expect(spread(`${shape}, idle`, idle, 'seconds')[0]).toBeGreaterThan(2 * usual);
  });
});
