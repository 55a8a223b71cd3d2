import { lerp } from '../../../../sim/math.ts';
import { entryY, type Field } from '../../rules/field.ts';
import type { ThingKind } from '../../rules/state.ts';
import type { Drop, Flight } from './script.ts';

/** Straight down, at `speed` as the wide field knows it. */
export function fall(field: Field, x: number, speed: number): Flight {
  const seconds = (field.groundY - entryY(field)) / (speed * field.fallScale);
  return { seconds, path: (age) => ({ x, y: lerp(entryY(field), field.groundY, age / seconds) }) };
}

/** The age at which a flight first comes down through the rims, or its end if it never does. */
function ageAtRim({ rimY, width }: Field, { path, seconds }: Flight): number {
  let age = 0;
  while (age < seconds && path(age, width / 2).y < rimY) age += 0.01;
  return age;
}

/** A drop that sets out in time to reach the rims at `seconds`. */
export function arriving(
  field: Field,
  seconds: number,
  kind: ThingKind,
  flight: Flight,
  look?: string,
): Drop {
  return { at: seconds - ageAtRim(field, flight), kind, look, ...flight };
}

/** Goes from 0 to 1, 0, -1 and back in each turn, much as a sine does, and is the same in every browser. */
export function wave(turns: number): number {
  const along = 2 * (turns - Math.floor(turns)) - 1;
  return -4 * along * (1 - Math.abs(along));
}
