import type { Point } from '../../../../../sim/game.ts';
import { times } from '../../../../../sim/lists.ts';
import { clamp, ease, lerp } from '../../../../../sim/math.ts';
import { entryY, type Field } from '../../../rules/field.ts';
import type { Conditions, Flight } from '../../rules/script.ts';
import type { Mark } from '../kit/lanes.ts';
import { BEAT } from './beat.ts';

/** A place that is reached on a beat, by a move that takes so many. */
interface Step extends Point {
  beat: number;
  takes: number;
}

/** A flight that comes through the rims on its `due`th beat. */
export interface Dance extends Flight {
  due: number;
}

/** Things rest on the lines of a stave. */
export const LINES = 4;
const LINE_GAPS = { wide: 84, tall: 130 };

/** Line 0 is the rims. */
export const lineY = ({ field, shape }: Pick<Conditions, 'field' | 'shape'>, line: number) =>
  field.rimY - line * LINE_GAPS[shape];

const HOP_BEATS = 0.45;
const PLUNGE_BEATS = 0.8;
const LAST_FALL_SECONDS = 0.16;

/** Keeps still between its steps, of which the last is to the rims, and falls on from there. */
function dance(field: Field, start: Point, steps: readonly Step[], due: number): Dance {
  return {
    due,
    seconds: due * BEAT + LAST_FALL_SECONDS,
    path(age) {
      let { x, y } = start;
      for (const step of steps) {
        const share = clamp((age / BEAT - step.beat) / step.takes + 1, 0, 1);
        const along = step.beat === due ? share * share : ease(share, 0, 1);
        x = lerp(x, step.x, along);
        y = lerp(y, step.y, along);
      }
      return { x, y: lerp(y, field.groundY, clamp((age - due * BEAT) / LAST_FALL_SECONDS, 0, 1)) };
    },
  };
}

/** Down a line on each beat, and `aside` toward its lane with each. From a hand it joins a line lower. */
export function stepDown(conditions: Conditions, { x, inward }: Mark, aside: number, hand?: Point): Dance {
  const { field } = conditions;
  const top = hand ? LINES - 1 : LINES;
  const xOn = (line: number) => x + inward * aside * Math.max(line - 1, 0);
  const steps = times(top + 1, (index) => ({
    x: xOn(top - index),
    y: lineY(conditions, top - index),
    beat: index + 1,
    takes: index === 0 ? 1 : HOP_BEATS,
  }));
  return dance(field, hand ?? { x: xOn(top), y: entryY(field) }, steps, top + 1);
}

/** A hanging thing takes a beat to come, and drops on the fourth after that. */
export const HANG_BEATS = 5;

export function hang(conditions: Conditions, { x }: Mark, line: number, hand?: Point): Dance {
  const { field } = conditions;
  const steps = [
    { x, y: lineY(conditions, line), beat: 1, takes: 1 },
    { x, y: field.rimY, beat: HANG_BEATS, takes: PLUNGE_BEATS },
  ];
  return dance(field, hand ?? { x, y: entryY(field) }, steps, HANG_BEATS);
}
