import { EGG } from '../../rules/goals/eggs.ts';
import type { Conditions } from '../../rules/script.ts';
import {
  FIRST_SHARES,
  ifUpright,
  IMMUNITY,
  laneX,
  MAGNET,
  orderOf,
  SWEET,
  treat,
  WIDE,
} from '../kit/lanes.ts';
import type { NamedStop } from '../land.ts';
import { monkeyBusiness } from './monkey-business.ts';
import { BANANA, COCONUT, MANGO, movesFor, SNAKE, SPIKY, type JungleScript } from './moves.ts';

/** Coconuts bounce, then a spiky one, then the first vines, and then all together. */
function coconutCove(conditions: Conditions): JungleScript {
  const { bounces, swings, dips } = movesFor(conditions);
  return {
    seconds: 45,
    goal: { kind: 'gather' },
    shares: FIRST_SHARES,
    drops: [
      // They come from both sides at once, so that some have to be caught on a later bounce.
      bounces(COCONUT, 3.5, '1 19', 2.2),
      bounces(COCONUT, 9.4, '39 39 39', 0.45),
      bounces(SPIKY, 14, '1'),
      bounces(COCONUT, 15.4, '7 7', 0.6),
      swings(BANANA, 19.5, '8 9 . 2 1', 0.9),
      dips(BANANA, 25, '2 8', 1.9),
      bounces(SPIKY, 27.5, '9'),
      swings(WIDE, 30, '3'),
      bounces(COCONUT, 31.5, '1 3 3 . 9 7 7', 0.45),
      swings(BANANA, 35.5, '2 1 2', 0.6),
      bounces(SPIKY, 36, '7'),
      bounces(COCONUT, 38.5, '9 7 7 . 2 3 3', 0.35),
    ].flat(),
  };
}

/** Each egg comes on a vine, and its nest is across the bridge, under the spiky coconuts' arcs. */
function wobblyBridge(conditions: Conditions): JungleScript {
  const { bounces, swings, dips } = movesFor(conditions);
  const { baskets, isGentle } = conditions;
  const [first, gap] = [4.5, 5.4];
  const nests = [7, 2, 8, 1, 9, 2, 8, 1].flatMap((lane, index) => {
    const at = first + index * gap;
    // Two baskets meet in the middle.
    const lanes = baskets > 1 ? [4, 6] : [lane];
    return lanes.map((each) => ({ at, until: at + (isGentle ? 9 : 3.9), x: laneX(conditions, each) }));
  });
  return {
    seconds: 48,
    goal: { kind: 'eggs', nests },
    drops: [
      dips(treat(EGG), first, '2 8 . . 2 . . 8', gap),
      swings(treat(EGG), first, '. . 1 9 . 9 1', gap),
      swings(BANANA, 7, '8 1 9 2 8 1 9 2', gap),
      bounces(SPIKY, 10.6, '3 7', gap),
      bounces(SPIKY, 21.2, '2 2', 1.1),
      dips(SNAKE, 27.2, '5'),
      bounces(SPIKY, 31.6, '1 3', 0.9),
      swings(IMMUNITY, 34.6, '3'),
      bounces(SPIKY, 37, '9 7 9', 0.7),
      bounces(SPIKY, 42.2, '1 3 1', 0.6),
      dips(SNAKE, 43.4, '5'),
    ].flat(),
  };
}

/** Every fruit has its own way of coming: coconuts bounce, bananas are flung, and mangoes dip. */
function treetopMarket(conditions: Conditions): JungleScript {
  const { bounces, swings, dips } = movesFor(conditions);
  const [first, gap] = [1, 6.8];
  const orders = [
    [COCONUT, BANANA],
    [MANGO, COCONUT],
    [BANANA, BANANA, MANGO],
    [COCONUT, MANGO, BANANA],
    [MANGO, MANGO, COCONUT],
    [BANANA, COCONUT, BANANA],
    [MANGO, BANANA, COCONUT],
  ].map((cargo, index) => orderOf(conditions, first + index * gap, first + (index + 1) * gap, cargo));
  const during = (order: number, seconds: number) => first + (order - 1) * gap + seconds;
  return {
    seconds: 49,
    goal: { kind: 'orders', orders },
    shares: [0.45, 0.6, 0.86],
    drops: [
      bounces(COCONUT, during(1, 2), '2'),
      swings(BANANA, during(1, 3.6), '7 8', 1.4),

      dips(MANGO, during(2, 2), '8'),
      bounces(COCONUT, during(2, 2.6), '1'),
      swings(BANANA, during(2, 4), '2'),

      swings(BANANA, during(3, 1.8), '2 3', 0.8),
      bounces(SPIKY, during(3, 2.4), '9'),
      dips(MANGO, during(3, 4.2), '7'),

      bounces(COCONUT, during(4, 1.6), '9'),
      dips(MANGO, during(4, 3.4), '3'),
      swings(SNAKE, during(4, 2.6), '7 3', 1.9),
      swings(BANANA, during(4, 5.6), '8'),
      swings(MAGNET, during(5, 0.4), '7'),

      dips(MANGO, during(5, 1.8), '7 3', 1.9),
      bounces(COCONUT, during(5, 3), '1'),
      bounces(SPIKY, during(5, 2.8), '7'),
      swings(BANANA, during(5, 4.6), '1'),

      swings(BANANA, during(6, 2), '8 2', 3.2),
      dips(SNAKE, during(6, 2.9), '5'),
      bounces(COCONUT, during(6, 2.8), '9'),
      dips(MANGO, during(6, 3.4), '3'),

      dips(MANGO, during(7, 1.8), '2'),
      bounces(SPIKY, during(7, 1.2), '1 9', 0.9),
      swings(BANANA, during(7, 5), '7'),
      bounces(COCONUT, during(7, 2.8), '2'),

      // Something for the jar while the next order is written.
      [0, 0.3, 0.6].flatMap((later) => bounces(SWEET, during(1, 6 + later), '9 1 9 1 9 1', gap)),

      ifUpright(
        conditions,
        swings(SNAKE, during(3, 1.8), '4 . 6 4', 0.75),
        bounces(SPIKY, during(5, 2), '1'),
        swings(SNAKE, during(6, 2), '6 4', 3.2),
        swings(SNAKE, during(7, 4.2), '6'),
      ),
    ].flat(),
  };
}

/** The twist: now the mangoes bounce, among coconuts that are to be run under like the spiky ones. */
function sunsetWaterhole(conditions: Conditions): JungleScript {
  const { bounces, swings, dips } = movesFor(conditions);
  // A second basket brings more mangoes, and no more decoys.
  const decoys = movesFor({ ...conditions, baskets: 1 });
  return {
    seconds: 50,
    goal: { kind: 'only', look: 'mango' },
    shares: [0.52, 0.72, 0.87],
    drops: [
      bounces(MANGO, 3.5, '1 1 . . . 9 9', 0.6),
      decoys.bounces(COCONUT, 5.3, '3 7', 3.2),
      swings(MANGO, 12, '1 2 . . . . 9 8', 0.6),
      decoys.swings(BANANA, 13.5, '2 8', 1),
      dips(MANGO, 18.6, '2 7', 1.4),
      dips(SNAKE, 19.7, '5'),
      bounces(MANGO, 23.5, '1 . 1 . 1', 0.6),
      bounces(SPIKY, 24.1, '1 . 1', 0.6),
      swings(MANGO, 28.6, '9 8 . 3 2', 0.7),
      decoys.bounces(COCONUT, 28.6, '3 7', 2.4),
      swings(MAGNET, 33.2, '3'),
      bounces(MANGO, 34.5, '9 1 8 2 7 3', 0.6),
      bounces(SPIKY, 36, '2 8', 1.6),
      dips(SNAKE, 41, '5'),
      swings(MANGO, 41, '1 2 3 . 7 8 9', 0.55),
      decoys.bounces(COCONUT, 41.2, '7 3', 3),
      dips(MANGO, 46, '3'),
      ifUpright(conditions, swings(MANGO, 41, '4 . . . . . 6', 0.55)),
    ].flat(),
  };
}

export const STOPS: readonly NamedStop<JungleScript>[] = [
  { id: 'animal-1', twistAt: 19, write: coconutCove },
  { id: 'animal-2', twistAt: 10, write: wobblyBridge },
  { id: 'animal-3', twistAt: 9, write: treetopMarket },
  { id: 'animal-4', twistAt: 19, write: sunsetWaterhole },
  { id: 'animal-5', twistAt: 7.2, write: monkeyBusiness },
];
