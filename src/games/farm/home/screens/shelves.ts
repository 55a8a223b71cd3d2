import { inBasket } from '../rules/beds.ts';
import { inStore } from '../rules/decorations.ts';
import { FLOWERS, type Flower } from '../rules/flowers.ts';
import { COSTUMES, DECORATIONS, HATS, PAINTS, type Good } from '../rules/goods.ts';
import type { Home } from '../rules/home.ts';

export type Shelf = 'flowers' | 'things' | 'clothes' | 'paints';
export type Item = ({ flower: Flower } | { good: Good }) & { count: number };

/** The parts of her basket that have anything in them. */
export function shelvesOf(home: Home): { shelf: Shelf; items: Item[] }[] {
  const owned = (good: Good) => ({ good, count: home.goods[good] ?? 0 });
  const all: [Shelf, Item[]][] = [
    ['flowers', FLOWERS.map((flower) => ({ flower, count: inBasket(home, flower) }))],
    ['things', DECORATIONS.map((good) => ({ good, count: inStore(home, good) }))],
    ['clothes', [...HATS, ...COSTUMES].map(owned)],
    ['paints', PAINTS.map(owned)],
  ];
  return all
    .map(([shelf, items]) => ({ shelf, items: items.filter(({ count }) => count > 0) }))
    .filter(({ items }) => items.length > 0);
}
