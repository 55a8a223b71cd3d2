import { union } from '../../../../sim/lists.ts';
import { KINDS, type Kind } from '../../rules/kinds.ts';
import { FLOWERS, rareOf, type Cross, type Flower } from './flowers.ts';
import type { Decoration, Good } from './goods.ts';
import type { Counts, Home } from './home.ts';

export const MOST_FAVOURITES = 3;

export function plus<Name extends string>(counts: Counts<Name>, name: Name, more: number): Counts<Name> {
  return { ...counts, [name]: (counts[name] ?? 0) + more };
}

/** Puts a flower in her basket. Rare ones come by `withRaresOf` alone, so that none comes twice. */
export function withFlower(home: Home, flower: Kind | Cross): Home {
  return { ...home, flowers: plus(home.flowers, flower, 1) };
}

/** Every rare bloom that the album has counted is at home. Asking again brings no more. */
export function withRaresOf(home: Home, album: { rare: Counts<Kind> }): Home {
  const due = KINDS.filter((kind) => (album.rare[kind] ?? 0) > (home.flowers[rareOf(kind)] ?? 0));
  if (due.length === 0) return home;
  const rares = Object.fromEntries(due.map((kind) => [rareOf(kind), album.rare[kind]]));
  return { ...home, flowers: { ...home.flowers, ...rares } };
}

/** How many different flowers she has, in beds or in her basket. A rare one is different from its kind. */
export const varietyOf = (home: Home) => Object.values(home.flowers).filter((count) => count > 0).length;

export const owns = (home: Home, good: Good) => (home.goods[good] ?? 0) > 0;

/** For the waves' yard: those that she has marked, and then the latest that she has put out. */
export function favouritesOf({ marked, placed }: Home): Decoration[] {
  const latest = placed.map(({ decoration }) => decoration).reverse();
  return union(marked, latest).slice(0, MOST_FAVOURITES);
}

/** So many beds are kept for flowers that are new to the garden. */
const BEDS_KEPT = 8;

/** A flower from her basket that there is a bed for: one that grows in none, or else a spare. */
export function unplantedOf({ flowers, beds }: Home): Flower | undefined {
  const empty = beds.filter((bed) => !bed).length;
  const planted = (flower: Flower) => beds.filter((bed) => bed?.flower === flower).length;
  const waiting = empty > 0 ? FLOWERS.filter((flower) => (flowers[flower] ?? 0) > planted(flower)) : [];
  return waiting.find((flower) => planted(flower) === 0) ?? (empty > BEDS_KEPT ? waiting[0] : undefined);
}
