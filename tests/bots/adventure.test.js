import { describe, expect, test } from 'vitest';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { expert, idle, sloppy, toddling, tryStop } from './adventurer.js';
import { toddler } from './basket-toddler.js';
import { print, seeds } from './figures.js';

const SEEDS = seeds(10, 100);
const GENTLY = { isGentle: true };

const rateOf = (tries, least) => tries.filter(({ stars }) => stars >= least).length / tries.length;

describe.each(JOURNEY.map((station, index) => [station.id, station, index % 5]))('%s', (id, stop, place) => {
  describe.each(['wide', 'tall'])('%s', (shape) => {
    test('can be three-starred unhurt, in 40 to 70 seconds', () => {
      for (const level of [{}, GENTLY]) {
        const result = tryStop(stop, shape, [expert()], level);
        expect(result).toMatchObject({ stars: 3, hits: 0 });
        expect(result.seconds).toBeGreaterThanOrEqual(40);
        expect(result.seconds).toBeLessThanOrEqual(70);
      }
    });

    test('can be three-starred by two', () => {
      expect(tryStop(stop, shape, [expert(), expert()])).toMatchObject({ stars: 3 });
    });

    test('is not passed by an idle basket, gentle or not', () => {
      for (const level of [{}, GENTLY])
        expect(tryStop(stop, shape, [idle()], level)).toMatchObject({ stars: 0 });
    });

    test('lets the sloppy bot through, and a toddler in gentle play', () => {
      const bySloppy = SEEDS.map((seed) => tryStop(stop, shape, [sloppy(seed)]));
      const byToddler = SEEDS.map((seed) => tryStop(stop, shape, [toddling(toddler(seed))], GENTLY));
      const [passed, perfect, toddled] = [rateOf(bySloppy, 1), rateOf(bySloppy, 3), rateOf(byToddler, 1)];
      print(`${id} ${shape}: sloppy passes ${passed} and three-stars ${perfect}; toddler passes ${toddled}`);
      expect(passed).toBeGreaterThanOrEqual(place === 0 ? 0.9 : 1 / 3);
      expect(toddled).toBeGreaterThanOrEqual(0.5);
    });
  });
});
