import { expect, it } from 'vitest';
import { EMPTY_HOME } from '../../../src/games/farm/home/rules/home.ts';
import { obey } from '../../../src/games/farm/home/rules/obey.ts';
import { createKeepsake } from '../../../src/games/farm/keepsake.ts';
import { createState } from '../../../src/games/farm/rules/state.ts';

/** The end of a wave that grew these kinds, for as many players as there are homes. */
function afterWave(grown, ...flowers) {
  const homes = flowers.map((each) => ({ ...structuredClone(EMPTY_HOME), flowers: each }));
  const state = { ...createState(1), kinds: ['daisy', 'tulip', 'rose', 'cactus'] };
  state.garden.plots = grown.map((kind) => ({ kind }));
  const keepsake = createKeepsake({
    readHome: () => homes[0],
    updateHomes: (change) => homes.splice(0, homes.length, ...homes.map((home) => change(home))),
  });
  keepsake.give(state);
  return { homes, keepsake };
}

it('is a kind of the wave that home lacks, and goes to both homes', () => {
  const { homes } = afterWave(['daisy', 'tulip', 'rose'], { daisy: 1, rose: 1 }, {});
  expect(homes.map(({ flowers }) => flowers)).toEqual([{ daisy: 1, rose: 1, tulip: 1 }, { tulip: 1 }]);
});

it('is the seed in her hand if she planted nothing', () => {
  expect(afterWave([], {}).homes[0].flowers).toEqual({ daisy: 1 });
});

it('is still one flower however often it is swapped', () => {
  const { homes, keepsake } = afterWave(['daisy', 'tulip', 'rose'], {}, {});
  for (const kind of ['tulip', 'daisy', 'rose', 'tulip']) {
    keepsake.swap();
    for (const { flowers } of homes)
      expect(Object.entries(flowers).filter(([, count]) => count)).toEqual([[kind, 1]]);
  }
});

it('stays once it has been planted', () => {
  const { homes, keepsake } = afterWave(['daisy', 'tulip'], {});
  obey(homes[0], { type: 'plant', flower: 'tulip', bed: 0 });
  keepsake.swap();
  expect([homes[0].flowers, keepsake.kinds.getState()]).toEqual([{ tulip: 1 }, ['tulip']]);
});
