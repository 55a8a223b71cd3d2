export const SLOTS = ['nightcap', 'pyjamas'] as const;
export type Slot = (typeof SLOTS)[number];

/** How many a player has found. Nothing is spent. */
export interface Counts {
  stars: number;
  feathers: number;
}

interface Entry {
  id: string;
  slot: Slot;
  needs: keyof Counts;
  price: number;
}

/** In the order in which they hang. Saves and the catalogue know them by id. */
export const PRIZES = [
  { id: 'starry', slot: 'pyjamas', needs: 'stars', price: 3 },
  { id: 'bee', slot: 'pyjamas', needs: 'feathers', price: 25 },
  { id: 'dinosaur', slot: 'pyjamas', needs: 'feathers', price: 50 },
  { id: 'rainbow', slot: 'pyjamas', needs: 'feathers', price: 65 },
  { id: 'astronaut', slot: 'pyjamas', needs: 'stars', price: 7 },
  { id: 'hero', slot: 'pyjamas', needs: 'feathers', price: 100 },
  { id: 'bunny', slot: 'nightcap', needs: 'feathers', price: 15 },
  { id: 'frog', slot: 'nightcap', needs: 'feathers', price: 35 },
  { id: 'wizard', slot: 'nightcap', needs: 'stars', price: 5 },
  { id: 'unicorn', slot: 'nightcap', needs: 'feathers', price: 80 },
  { id: 'wolf', slot: 'nightcap', needs: 'stars', price: 9 },
  { id: 'crown', slot: 'nightcap', needs: 'feathers', price: 120 },
] as const satisfies readonly Entry[];

export type Prize = (typeof PRIZES)[number];
export type PrizeId = Prize['id'];

export function earnedBy(counts: Counts): Prize[] {
  return PRIZES.filter(({ needs, price }) => counts[needs] >= price);
}

/** With none, a sheep wears its own. */
export function prizeIn(slot: Slot, id: string | null | undefined): Prize | undefined {
  return PRIZES.find((prize) => prize.slot === slot && prize.id === id);
}
