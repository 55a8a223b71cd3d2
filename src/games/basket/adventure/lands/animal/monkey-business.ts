import { ease } from '../../../../../sim/math.ts';
import { wave } from '../../rules/flights.ts';
import type { Conditions } from '../../rules/script.ts';
import { ifUpright, SWEET, WIDE } from '../kit/lanes.ts';
import { juggled, type Course } from '../show/act.ts';
import { BANANA, movesFor, SNAKE, SPIKY, throwsFor, type JungleScript } from './moves.ts';

const PARTS = [
  { at: 2, until: 17 },
  { at: 17, until: 32 },
  { at: 32, until: 48 },
] as const;

const SWINGS = { wide: { y: 268, reach: 290 }, tall: { y: 380, reach: 100 } };
const BIG_SWING_SECONDS = 6;

/** He rocks in the middle, then bowls at each end from the other, and then swings right across. */
function courseFor({ field, shape }: Conditions): Course {
  const { y, reach } = SWINGS[shape];
  const [, bowling, swinging] = PARTS;
  return (seconds) => {
    const since = (at: number) => ease(seconds, at, at + 1.4);
    const ends = since(bowling.at - 0.6) - 2 * since(bowling.at + 6) + since(swinging.at - 1);
    const across = wave((seconds - swinging.at - 0.4) / BIG_SWING_SECONDS);
    const isSwinging = since(swinging.at) - since(swinging.until - 2);
    const out = 0.14 * wave(seconds / 3.4) * (1 - isSwinging) + 0.6 * ends + isSwinging * across;
    return { x: field.width / 2 + reach * out, y: y - 40 * out * out };
  };
}

export function monkeyBusiness(conditions: Conditions): JungleScript {
  const monkey = courseFor(conditions);
  const { lobs, bowls } = throwsFor(conditions, monkey);
  const { dips, swings } = movesFor(conditions);
  return {
    seconds: 51.5,
    goal: { kind: 'duel', look: 'banana', parts: PARTS },
    shares: [0.58, 0.78, 0.93],
    ...juggled(
      PARTS,
      monkey,
      [
        // A game of catch, in which he starts to cheat.
        lobs(BANANA, 5, '3 . 7 . 2 2 . 8 8 . 1 . 3 . 9 . 7', 0.7),
        lobs(SPIKY, 5, '. . . . . . . . . . . 1 . 5 . 9', 0.7),

        // Skittles.
        bowls(BANANA, 20, '1 3 . 3 1 . 2', 0.75),
        bowls(SPIKY, 20, '. . 2 . . 3', 0.75),
        bowls(BANANA, 27, '9 8 . 7 . 9', 0.7),
        bowls(SPIKY, 27, '. . 8 . 7', 0.7),

        // The big swing, with snakes in the way.
        lobs(BANANA, 35, '7 9 9 7 3 1 1 3 7 9 . 7 3 1 . 3 7', 0.75),
        lobs(SPIKY, 35, '. . . . . . . . . . 9 . . . 1', 0.75),
        dips(SNAKE, 38.4, '8 2', 3),
        swings(WIDE, 39.2, '2'),

        // Pairs, to be caught by standing between them.
        ifUpright(
          conditions,
          lobs(BANANA, 7.8, '4 . . 6 . . 4 . . . 6', 0.7),
          lobs(BANANA, 35, '. 6 6 . . 4 4 . . 6 . . . 4', 0.75),
        ),

        lobs(SWEET, 49.6, '28 46 37 19', 0.35),
      ].flat(),
    ),
  };
}
