import { ease } from '../../../../../sim/math.ts';
import { wave } from '../../rules/flights.ts';
import type { Conditions } from '../../rules/script.ts';
import { ifUpright, MAGNET, SWEET } from '../kit/lanes.ts';
import { juggled, type Course } from '../show/act.ts';
import { BEAT, beats } from './beat.ts';
import { floorOf } from './floor.ts';
import { BLOCK, BURR, mixed, movesFor, RECORD, throwsFor, type FunkyScript } from './moves.ts';

const PARTS = [beats(4, 32), beats(32, 60), beats(60, 90)] as const;

const HOVERS = { wide: { y: 244, reach: 230 }, tall: { y: 330, reach: 84 } };

/** His decks hover in the middle, then ride to and fro with the belts, and then rise for the drop. */
function courseFor({ field, shape }: Conditions): Course {
  const { y, reach } = HOVERS[shape];
  return (seconds) => {
    const beat = seconds / BEAT;
    const isRiding = ease(beat, 32, 34) - ease(beat, 58, 61);
    const isHigh = ease(beat, 60, 62) - ease(beat, 88, 90);
    return {
      x: field.width / 2 + reach * isRiding * wave((beat - 32) / 8),
      y: y + 6 * wave(beat / 4) - 16 * isHigh,
    };
  };
}

export function midnightMix(conditions: Conditions): FunkyScript {
  const dj = courseFor(conditions);
  const { deals, spins } = throwsFor(conditions, dj);
  const { steps } = movesFor(conditions);
  return {
    seconds: 96 * BEAT,
    goal: { kind: 'duel', look: 'record', parts: PARTS },
    shares: [0.56, 0.75, 0.92],
    ...floorOf(conditions, [
      [34, 38, '>'],
      [38, 42, '<'],
      [42, 46, '>'],
      [46, 50, '<'],
      [50, 54, '>'],
      [54, 58, '<'],
      [62, 90, '~'],
    ]),
    ...juggled(
      PARTS,
      dj,
      mixed(
        // Call and answer: he hangs a bar of records up, and they drop in the next as he hung them.
        deals(RECORD, 10, '1 2 3 . . . . 9 8 7 . . . . 2 . 7 9 . 3 1'),
        deals(BURR, 10, '. . . . . . . . . . 8 . . . . 1 . . 8'),

        // Scratching, which drags the floor to and fro.
        spins(RECORD, 37, '3 2 . 7 9 8 . 3 1 2 . 8 9 7 . 2 1 3 . 8 9'),
        spins(BURR, 37, '. . 1 . . . 9 . . . 3 . . . 8 . . . 2'),

        // The drop: walls with a record in the gap, over ice.
        steps(BLOCK, 66, '579 . . . 135 . . . 579 . . . 135'),
        spins(RECORD, 66, '2 2 . . 8 8 . . 1 3 . . 9 7'),
        spins(MAGNET, 81, '5'),
        spins(RECORD, 83, '3 2 . 7 8 9'),

        // Pairs, to be caught by standing between them, and dashes between the walls.
        ifUpright(
          conditions,
          deals(RECORD, 10, '4 . . . . . . 6 . . . . . . . . . 6 . . 4'),
          spins(RECORD, 41, '6 . . . 4 . . . 6 . . . 4 . . . 6'),
          spins(RECORD, 68, '6 . . . 4 . . . 7 . . . 3'),
          spins(RECORD, 84, '4 . . . 6'),
        ),

        spins(SWEET, 92, '28 46 37 19'),
      ),
    ),
  };
}
