import { ease, lerp } from '../../../../../sim/math.ts';
import { entryY, type Field } from '../../../rules/field.ts';
import type { Conditions, Drop } from '../../rules/script.ts';
import { across, thinned } from '../kit/notes.ts';
import type { Lamp } from './dark.ts';

export const SWOOPER = 'swooper';
/** Ages at which a bat has flown in, leaves off its warning, and comes down through the rims. */
export const SWOOP = { perched: 0.5, dives: 1.5, strikes: 2.1 };
/** How far below the rims it pulls out. */
const DIP = 16;

/** When a bat strikes, and where it hovers before. */
export type Strike = readonly [seconds: number, perch: number];

function swoop(field: Field, [strikesAt, share]: Strike): { drop: Drop; glare: Lamp } {
  const perch = { x: across(field, share), y: field.rimY * 0.3 };
  const bottom = field.rimY + DIP;
  const depth = bottom - perch.y;
  // The dive and the climb are one parabola, which has its lowest point at 1.
  const atRim = 1 - Math.sqrt(DIP / depth);
  const diveSeconds = (SWOOP.strikes - SWOOP.dives) / atRim;
  const atTop = 1 + Math.sqrt((bottom - entryY(field)) / depth);
  const at = strikesAt - SWOOP.strikes;

  const path: Drop['path'] = (age, aim) => {
    if (age < SWOOP.dives)
      return { x: perch.x, y: lerp(entryY(field), perch.y, ease(age, 0, SWOOP.perched)) };
    const along = (age - SWOOP.dives) / diveSeconds;
    const past = Math.max(along - atRim, 0);
    return {
      x: lerp(perch.x, aim, ease(along, 0, atRim)) + (aim < perch.x ? -1 : 1) * past * past * 150,
      y: bottom - depth * (1 - along) * (1 - along),
    };
  };
  return {
    drop: { at, kind: 'poison', look: SWOOPER, seconds: SWOOP.dives + atTop * diveSeconds, path },
    glare: { kind: 'glare', at: at + 0.1, until: at + SWOOP.dives + 0.3, reach: 90, placeAt: () => perch },
  };
}

/** Each bat hovers in its own red glare to give warning, and then dives at where a basket stood when it came. */
export function bats(conditions: Conditions, strikes: readonly Strike[]): { drops: Drop[]; glares: Lamp[] } {
  const swoops = thinned(conditions, strikes).map((strike) => swoop(conditions.field, strike));
  return { drops: swoops.map(({ drop }) => drop), glares: swoops.map(({ glare }) => glare) };
}
