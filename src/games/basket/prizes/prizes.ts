import type { Slot } from './save.ts';

/** What she has gathered: the treats in her jar, and the adventure's stars. Neither is ever spent. */
export interface Hoard {
  treats: number;
  stars: number;
}

export const SLOTS = ['hat', 'weave', 'pet', 'trail'] as const satisfies Slot[];

const prize = <Id extends string>(id: Id, slot: Slot, needs: keyof Hoard, price: number) => ({
  id,
  slot,
  needs,
  price,
});

/** Cheapest first. The first is less than one picnic, and the last is weeks of good runs. Saves hold the ids. */
export const PRIZES = [
  prize('party', 'hat', 'treats', 15),
  prize('duckling', 'pet', 'treats', 45),
  prize('berry', 'weave', 'treats', 90),
  prize('bubbles', 'trail', 'treats', 160),
  prize('bunny', 'hat', 'treats', 250),
  prize('sea', 'weave', 'treats', 380),
  prize('snail', 'pet', 'treats', 550),
  prize('hearts', 'trail', 'treats', 780),
  prize('chef', 'hat', 'treats', 1100),
  prize('bee', 'weave', 'treats', 1500),
  prize('puppy', 'pet', 'treats', 2100),
  prize('paws', 'trail', 'treats', 3000),
  prize('propeller', 'hat', 'treats', 4200),
  prize('night', 'weave', 'treats', 6000),
  prize('penguin', 'pet', 'treats', 8500),
  prize('snow', 'trail', 'treats', 12_000),
  prize('pirate', 'hat', 'treats', 16_000),
  prize('tortoise', 'pet', 'treats', 21_000),
  prize('rainbows', 'trail', 'treats', 27_000),
  prize('gold', 'weave', 'treats', 35_000),
  prize('daisies', 'trail', 'stars', 3),
  prize('rainbow', 'weave', 'stars', 8),
  prize('garland', 'hat', 'stars', 14),
  prize('kitten', 'pet', 'stars', 20),
  prize('butterflies', 'trail', 'stars', 28),
  prize('scales', 'weave', 'stars', 38),
  prize('dragon', 'pet', 'stars', 48),
  prize('crown', 'hat', 'stars', 60),
];

export type Prize = (typeof PRIZES)[number];

export const isEarned = ({ needs, price }: Prize, hoard: Hoard) => hoard[needs] >= price;

export function prizeIn(slot: Slot, id: string | null): Prize | undefined {
  return PRIZES.find((each) => each.slot === slot && each.id === id);
}

export function unseenIn(hoard: Hoard, seen: readonly string[]): Prize[] {
  return PRIZES.filter((each) => isEarned(each, hoard) && !seen.includes(each.id));
}

/** The one to celebrate: what the jar has just filled up, before anything else. */
export function newestIn(hoard: Hoard, seen: readonly string[]): Prize | undefined {
  const unseen = unseenIn(hoard, seen);
  return unseen.findLast(({ needs }) => needs === 'treats') ?? unseen.at(-1);
}

/** The jar's next prize or, after its last, the stars'. `share` is how far she has come since the one before. */
export function nextFor(hoard: Hoard): { prize: Prize; share: number } | undefined {
  const next = PRIZES.find((each) => !isEarned(each, hoard));
  if (!next) return undefined;
  const from = PRIZES.findLast((each) => each.needs === next.needs && isEarned(each, hoard))?.price ?? 0;
  return { prize: next, share: (hoard[next.needs] - from) / (next.price - from) };
}
