/** Takes the items in turn, round and round. */
export function nth<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[index % items.length] ?? items[0];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** All that is in either, once each, in the order in which it first comes. */
export function union<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  return [...new Set([...a, ...b])];
}

/** The first of those that cost least. */
export function leastBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let least: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (least !== undefined && cost >= lowest) continue;
    least = item;
    lowest = cost;
  }
  return least;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
