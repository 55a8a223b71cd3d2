import { describe, expect, test } from 'vitest';
import { JOURNEY } from '../../src/games/basket/adventure/journey.ts';
import { times } from '../../src/sim/lists.ts';
import { expert, idle, sloppy, toddling, tryStop } from './adventurer.js';
import { toddler } from './basket-toddler.js';

const IS_FULL = import.meta.env.MODE === 'full';
const SEEDS = IS_FULL ? 100 : 10;
const GENTLY = { isGentle: true };

const passRate = (play) => times(SEEDS, play).filter(({ stars }) => stars > 0).length / SEEDS;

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
      const bySloppy = passRate((seed) => tryStop(stop, shape, [sloppy(seed)]));
      const byToddler = passRate((seed) => tryStop(stop, shape, [toddling(toddler(seed))], GENTLY));
      if (IS_FULL) console.log(`${id} ${shape}: sloppy ${bySloppy}, toddler ${byToddler}`);
      expect(bySloppy).toBeGreaterThanOrEqual(place === 0 ? 0.9 : 1 / 3);
      expect(byToddler).toBeGreaterThanOrEqual(0.5);
    });
  });
});
