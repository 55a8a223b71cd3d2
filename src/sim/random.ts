import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { lerp } from './math.ts';

/** A seeded stream of random numbers, as plain data so that it can live in a game's state. */
export interface Random {
  state: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump tells them apart from the first number.
  generator.jump();
  return { state: generator.getState() };
}

/** A number from `min` up to, but not including, `max`. */
export function between(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const fraction = uniformFloat64(generator);
  random.state = generator.getState();
  return lerp(min, max, fraction);
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, order: between(random, 0, 1) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
