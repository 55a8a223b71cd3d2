import { ease, lerp } from '../../../../../sim/math.ts';
import type { Conditions } from '../../rules/script.ts';
import { FIRST_SHARES, ifUpright, IMMUNITY, laneX, MAGNET, orderOf, WIDE } from '../kit/lanes.ts';
import type { NamedStop } from '../land.ts';
import { BEAT, beats } from './beat.ts';
import { floorOf } from './floor.ts';
import { midnightMix } from './midnight-mix.ts';
import { BLOCK, BURR, CONE, LOLLY, mixed, movesFor, SUNDAE, type FunkyScript } from './moves.ts';

const SECONDS = 88 * BEAT;

/** Treats step down on the beat, then hang and drop, and then the pavement starts to move. */
function boogieStreet(conditions: Conditions): FunkyScript {
  const { steps, sidesteps, hangs } = movesFor(conditions);
  return {
    seconds: SECONDS,
    goal: { kind: 'gather' },
    shares: FIRST_SHARES,
    ...floorOf(conditions, [
      [48, 56, '>'],
      [56, 64, '<'],
      [72, 78, '<'],
      [78, 86, '>'],
    ]),
    drops: mixed(
      steps(CONE, 6, '3 . 3 . 7 . 7 . 2 2 2 . 8 8 8'),
      steps(BLOCK, 22, '8 . . . 2'),
      sidesteps(LOLLY, 23, '3 2 1 . 7 8 9'),
      hangs(SUNDAE, 34, '7 . 3 . 8 . 2 . 1 3'),
      hangs(BURR, 41, '5 . . . 3'),
      steps(CONE, 49, '3 2 2 1 . . . . . . . 7 8 8 9'),
      steps(BLOCK, 53, '7 . 9 . . . . . . 3 . 1'),
      hangs(MAGNET, 66, '5'),
      sidesteps(LOLLY, 68, '3 2 . 7 8 9'),
      hangs(BURR, 76, '3 . . . 9'),
      hangs(SUNDAE, 75, '9 8 7 . . . 3 2 1 2 3'),
    ),
  };
}

/** The light has a bar in each lane, and ends it with a glide to the next. In gentle play it keeps to one side. */
function spotOf(conditions: Conditions, first: number, lanes: readonly number[]) {
  const isLeft = (lane = 5) => lane < 5;
  const strays = (lane: number) => conditions.isGentle && isLeft(lane) !== isLeft(lanes[0]);
  const places = lanes.map((lane) => laneX(conditions, strays(lane) ? 10 - lane : lane));
  const xAt = (seconds: number) =>
    places.reduce((x, next, bar) => lerp(x, next, ease(seconds / BEAT - first, bar * 4 - 2.5, bar * 4)));
  return { ...beats(first, first + lanes.length * 4), xAt };
}

/** Keep in the light while the floor tries to take you out of it: belts, then ice, then both. */
function rollerRink(conditions: Conditions): FunkyScript {
  const { steps, hangs } = movesFor(conditions);
  const spots = [
    spotOf(conditions, 4, [3, 2, 7, 8]),
    spotOf(conditions, 22, [8, 9, 7, 2, 1]),
    spotOf(conditions, 44, [3, 8, 2, 7]),
    spotOf(conditions, 62, [8, 9, 3, 1, 7, 3]),
  ];
  return {
    seconds: SECONDS,
    goal: { kind: 'spotlight', spots },
    shares: conditions.isGentle ? [0.22, 0.5, 0.8] : [0.6, 0.8, 0.95],
    ...floorOf(conditions, [
      [6, 12, '>'],
      [22, 30, '<'],
      [30, 42, '>>.<<'],
      [44, 60, '~'],
      [62, 70, '~~.<<'],
      [70, 78, '>>.~~'],
      [78, 86, '<<~>>'],
    ]),
    drops: mixed(
      steps(CONE, 5, '3 . . . 2 . . . 7 . . . 8'),
      hangs(LOLLY, 23, '8 . . . 9 . . . 7 . . . 2 . . . 1'),
      steps(BLOCK, 25, '5 . . . 4 . . . 9 . . . 6 . . . 5'),
      steps(SUNDAE, 45, '3 . . . 8 . . . 2 . . . 7'),
      hangs(BURR, 49, '5 . . . 5 . . . 9'),
      steps(CONE, 63, '8 . . . 9 . . . 3 . . . 1 . . . 7 . . . 3'),
      hangs(BURR, 66, '6 . . . 9 . . . 5 . . . 1 . . . 8'),
      ifUpright(
        conditions,
        hangs(BURR, 32, '9 . . . 4'),
        steps(BLOCK, 56, '9 . . . . . . . . . . . 6 . . . 4 . . . 4'),
      ),
    ),
  };
}

/** Orders are served on the diner's belts, which always run the wrong way. */
function sundaeDiner(conditions: Conditions): FunkyScript {
  const { steps, sidesteps, hangs } = movesFor(conditions);
  const orders = [
    [CONE, LOLLY],
    [SUNDAE, CONE],
    [LOLLY, LOLLY, SUNDAE],
    [CONE, SUNDAE, LOLLY],
    [SUNDAE, SUNDAE, CONE],
    [LOLLY, CONE, CONE],
    [CONE, LOLLY, SUNDAE],
  ].map((cargo, index) => orderOf(conditions, (2 + index * 12) * BEAT, (14 + index * 12) * BEAT, cargo));
  return {
    seconds: SECONDS,
    goal: { kind: 'orders', orders },
    shares: conditions.isGentle ? [0.4, 0.6, 0.9] : [0.45, 0.72, 1],
    ...floorOf(conditions, [
      [14, 26, '>'],
      [26, 38, '<'],
      [38, 50, '>>.<<'],
      [50, 62, '<<.>>'],
      [62, 68, '>'],
      [68, 74, '<'],
      [74, 86, '>>~<<'],
    ]),
    drops: mixed(
      steps(CONE, 6, '2 . . . . . 3'),
      steps(LOLLY, 6, '. . . 7 . . 8'),

      hangs(SUNDAE, 18, '. 3 . . . . . 1'),
      steps(CONE, 18, '. . . . 8'),
      hangs(LOLLY, 18, '. 8 . . 2'),

      steps(LOLLY, 30, '. 7 8 . . . . 7'),
      hangs(SUNDAE, 30, '. . . . . 3'),
      steps(BLOCK, 30, '. . . 9 . . 1'),

      sidesteps(CONE, 42, '. 3'),
      hangs(SUNDAE, 42, '. . . . 7'),
      sidesteps(LOLLY, 42, '. . . . . . . 3'),
      hangs(BURR, 42, '. 5 . . 5'),
      steps(WIDE, 51, '3'),

      hangs(SUNDAE, 54, '. 2 . . 7'),
      steps(CONE, 54, '. . . . . . 8 3'),
      steps(BLOCK, 54, '. . 19 . . 19'),

      sidesteps(LOLLY, 66, '. 3'),
      hangs(CONE, 66, '. . . . 7 . . 3'),
      hangs(SUNDAE, 66, '. 8 . . 2'),
      steps(BLOCK, 66, '. . 1 . . 9'),

      hangs(CONE, 78, '. 8'),
      steps(LOLLY, 78, '. . . . 3'),
      sidesteps(SUNDAE, 78, '. . . . . . . 7'),
      hangs(BURR, 78, '. . 9 . . 1'),

      ifUpright(
        conditions,
        steps(BLOCK, 55, '4 . . 4 . . . . . . . . 5 . . 5 . . 5 . . . . . 6 . . 5 . . 5'),
      ),
    ),
  };
}

/** Conga lines wind down the stave, over a floor that changes with every one. */
function rooftopConga(conditions: Conditions): FunkyScript {
  const { steps, sidesteps, hangs } = movesFor(conditions);
  return {
    seconds: 92 * BEAT,
    goal: { kind: 'trails' },
    shares: conditions.isGentle ? [0.34, 0.6, 0.85] : [0.4, 0.7, 0.9],
    ...floorOf(conditions, [
      [13, 21, '<'],
      [21, 39, '~'],
      [39, 48, '<'],
      [48, 57, '>'],
      [57, 66, '~~.>>'],
      [66, 74, '>>.<<'],
      [74, 90, '~'],
    ]),
    drops: mixed(
      steps(CONE, 6, '3 2 1 2', 0),
      steps(LOLLY, 14, '7 8 9 8', 1),
      steps(SUNDAE, 22, '3 1 3 1', 2),
      hangs(BURR, 27, '2'),
      sidesteps(CONE, 30, '6 7 8 9 7', 3),
      steps(BLOCK, 36, '79'),
      hangs(LOLLY, 40, '2 3 4 6 8', 4),
      steps(BLOCK, 43, '1 3 . 9'),
      hangs(SUNDAE, 49, '9 7 4 2 1', 5),
      steps(BLOCK, 51, '9 7'),
      sidesteps(CONE, 58, '1 3 2 4 2', 6),
      hangs(BURR, 63, '13'),
      steps(LOLLY, 66, '9 7 9 6 8', 7),
      hangs(IMMUNITY, 72, '5'),
      sidesteps(SUNDAE, 75, '1 2 4 6 8', 8),
      steps(BLOCK, 75, '5 6 8 2 4 . 19'),
      hangs(CONE, 83, '9 7 5 3 1', 9),
      // Upright, most lines have a straggler on the far side.
      ifUpright(
        conditions,
        steps(LOLLY, 18, '2', 1),
        steps(SUNDAE, 26, '6', 2),
        sidesteps(CONE, 35, '3', 3),
        hangs(LOLLY, 45, '1', 4),
        hangs(SUNDAE, 54, '6', 5),
        sidesteps(CONE, 63, '9', 6),
        steps(LOLLY, 71, '1', 7),
      ),
    ),
  };
}

export const STOPS: readonly NamedStop<FunkyScript>[] = [
  { id: 'funky-1', twistAt: 27, write: boogieStreet },
  { id: 'funky-2', twistAt: 4.9, write: rollerRink },
  { id: 'funky-3', twistAt: 9.9, write: sundaeDiner },
  { id: 'funky-4', twistAt: 7.6, write: rooftopConga },
  { id: 'funky-5', twistAt: 19.6, write: midnightMix },
];
