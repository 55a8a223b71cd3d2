import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Save } from '../../runtime/saves/storage.ts';
import { inBasket } from './home/rules/beds.ts';
import type { Home } from './home/rules/home.ts';
import { plus, withFlower } from './home/rules/owned.ts';
import type { Kind } from './rules/kinds.ts';
import type { FarmState } from './rules/state.ts';

export interface Homes {
  /** The first player's. */
  readHome: () => Home;
  /** Writes to the home of everyone who is playing. */
  updateHomes: Save<Home>['update'];
}

/**
 * The flower that she takes home from a wave. It is given in the tick that the wave ends, and is no part of the
 * garden's save, so no reload can lose it or give it again. Changing her mind swaps it for another.
 */
export interface Keepsake {
  /** The one that she has taken, and then the others that she could swap it for. */
  kinds: StoreApi<Kind[]>;
  give: (state: FarmState) => void;
  swap: () => void;
  /** Ends the swapping. */
  settle: () => void;
}

/** The kinds that grew in the wave, with the one that home has least of first. With none, it is a seed from her hand. */
function keepsakesOf({ garden, kinds, farmers }: FarmState, home: Home): Kind[] {
  const grown = kinds.filter((kind) => garden.plots.some((plant) => plant?.kind === kind)).reverse();
  grown.sort((a, b) => (home.flowers[a] ?? 0) - (home.flowers[b] ?? 0));
  return grown.length > 0 ? grown : [farmers[0]?.chosen ?? 'daisy'];
}

/** One that has been planted since is there to stay. */
function swapped(home: Home, taken: Kind, next: Kind): Home {
  if (inBasket(home, taken) < 1) return home;
  return withFlower({ ...home, flowers: plus(home.flowers, taken, -1) }, next);
}

export function createKeepsake({ readHome, updateHomes }: Homes): Keepsake {
  const kinds = createStore<Kind[]>(() => []);
  const settle = () => kinds.setState((all) => all.slice(0, 1), true);
  return {
    kinds,
    settle,
    give(state) {
      const choices = keepsakesOf(state, readHome());
      updateHomes((home) => choices.slice(0, 1).reduce(withFlower, home));
      kinds.setState(choices, true);
    },
    swap() {
      const [taken, next, ...rest] = kinds.getState();
      if (!taken || !next || inBasket(readHome(), taken) < 1) return settle();
      updateHomes((home) => swapped(home, taken, next));
      kinds.setState([next, ...rest, taken], true);
    },
  };
}
