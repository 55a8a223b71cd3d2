// A player's home between waves, worked through the same functions as the screens use.
import { crossOf } from '../../src/games/farm/home/rules/beds.ts';
import { GOODS } from '../../src/games/farm/home/rules/goods.ts';
import { EMPTY_HOME } from '../../src/games/farm/home/rules/home.ts';
import { obey } from '../../src/games/farm/home/rules/obey.ts';
import { owns, varietyOf, withRaresOf } from '../../src/games/farm/home/rules/owned.ts';
import { priceOf } from '../../src/games/farm/home/rules/prices.ts';
import { BUD_SECONDS } from '../../src/games/farm/home/rules/tuning.ts';
import { createKeepsake } from '../../src/games/farm/keepsake.ts';
import { ALBUM, withBloom } from '../../src/games/farm/save.ts';
import { send } from './farm-bots.js';

export function household(state) {
  let [home, album] = [structuredClone(EMPTY_HOME), ALBUM.empty];
  const keepsake = createKeepsake({ readHome: () => home, updateHomes: (change) => (home = change(home)) });
  const price = (good) => priceOf(good, state.mode);
  const unowned = () => GOODS.filter((good) => !owns(home, good)).toSorted((a, b) => price(a) - price(b));

  function crossOnce() {
    const flowers = Object.keys(home.flowers);
    const isNew = (made) => made && !home.flowers[made.cross];
    const pair = flowers.flatMap((a) => flowers.map((b) => [a, b])).find(([a, b]) => isNew(crossOf(a, b)));
    if (!pair) return;
    for (const bed of [0, 1]) obey(home, { type: 'lift', bed });
    for (const [bed, flower] of pair.entries()) obey(home, { type: 'plant', flower, bed });
    for (const bed of [0, 1]) obey(home, { type: 'water', bed });
    for (let second = 0; second < BUD_SECONDS; second++) obey(home, { type: 'growBuds' });
  }

  return {
    unowned,
    /** Brings home the flowers of the wave that has just ended, and makes one new cross if she can. */
    bringFlowers(events) {
      for (const { type, kind, isRare } of events)
        if (type === 'bloomed') album = withBloom(album, kind, isRare);
      home = withRaresOf(home, album);
      keepsake.give(state);
      crossOnce();
      send(state, { type: 'countHome', flowers: varietyOf(home) });
    },
    /** Buys new things, cheapest first, and returns how many. */
    buy(most = Infinity) {
      let bought = 0;
      for (const good of unowned()) {
        if (bought === most || price(good) > state.purse) break;
        send(state, { type: 'spend', amount: price(good) });
        obey(home, { type: 'buy', good });
        bought += 1;
      }
      return bought;
    },
  };
}
