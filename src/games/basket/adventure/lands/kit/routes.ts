import { distance } from '../../../../../sim/box.ts';
import type { Point } from '../../../../../sim/game.ts';
import { clamp, lerp } from '../../../../../sim/math.ts';
import type { Field } from '../../../rules/field.ts';
import { arriving, fall } from '../../rules/flights.ts';
import type { Drop, Flight } from '../../rules/script.ts';
import { across, type Note } from './notes.ts';

/** The drop that plays a note, by way of a flight that ends at the note's place. */
export function played(field: Field, { at, kind, look, trail }: Note, flight: Flight): Drop {
  return { ...arriving(field, at, kind, flight, look), trail };
}

export function dropped(field: Field, note: Note, speed: number): Drop {
  return played(field, note, fall(field, across(field, note.x), speed));
}

/** A smooth flight through some points, at a steady speed. */
export function route(points: readonly [Point, ...Point[]], seconds: number): Flight {
  let length = 0;
  const keys = points
    .map((point, index) => ({ ...point, at: (length += distance(points[index - 1] ?? point, point)) }))
    .map((key) => ({ ...key, at: (key.at / length) * seconds }));
  const keyAt = (index: number) => keys[clamp(index, 0, keys.length - 1)] ?? { ...points[0], at: 0 };

  function path(age: number): Point {
    const index = clamp(
      keys.findLastIndex(({ at }) => at <= age),
      0,
      keys.length - 2,
    );
    const [before, from, to, after] = [keyAt(index - 1), keyAt(index), keyAt(index + 1), keyAt(index + 2)];
    const span = to.at - from.at;
    const along = (age - from.at) / span;
    // A cubic that passes each point headed from the one before it to the one after.
    const on = (axis: 'x' | 'y') => {
      const step = to[axis] - from[axis];
      const leaving = ((to[axis] - before[axis]) * span) / (to.at - before.at) - step;
      const coming = step - ((after[axis] - from[axis]) * span) / (after.at - from.at);
      return from[axis] + step * along + along * (1 - along) * lerp(leaving, coming, along);
    };
    return { x: on('x'), y: on('y') };
  }
  return { seconds, path };
}

/** How a thing is thrown: for how long it flies, and how hard it first goes upward (or, below 0, downward). */
export interface Toss {
  seconds: number;
  loft: number;
}

/** Thrown from wherever a hand is at the time. It comes down straight, so its shadow tells the truth. */
export function tossed(field: Field, note: Note, handAt: (seconds: number) => Point, toss: Toss): Drop {
  const { seconds, loft } = toss;
  const at = note.at - seconds;
  const from = handAt(at);
  const height = field.rimY - from.y;
  const depth = (field.groundY - from.y) / height;
  const toGround = (loft + Math.sqrt(loft * loft + 4 * (1 + loft) * depth)) / (2 + 2 * loft);
  return {
    at,
    kind: note.kind,
    look: note.look,
    seconds: seconds * toGround,
    path(age) {
      const along = age / seconds;
      const left = Math.max(1 - along, 0);
      return {
        x: lerp(across(field, note.x), from.x, left * left),
        y: from.y + height * along * ((1 + loft) * along - loft),
      };
    },
  };
}
