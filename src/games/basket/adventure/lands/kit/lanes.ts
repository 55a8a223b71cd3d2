import type { FieldShape } from '../../../../../sim/field.ts';
import { union } from '../../../../../sim/lists.ts';
import type { Conditions, Drop } from '../../rules/script.ts';
import { thinned } from './notes.ts';

/** What is sent. */
export type Cargo = Pick<Drop, 'kind' | 'look'>;

export const treat = (look: string): Cargo => ({ kind: 'treat', look });
export const poison = (look: string): Cargo => ({ kind: 'poison', look });

export const MAGNET: Cargo = { kind: 'power', look: 'magnet' };
export const WIDE: Cargo = { kind: 'power', look: 'wide' };
export const IMMUNITY: Cargo = { kind: 'power' };
export const SWEET = treat('sprinkle');

/** A land's first stop is easy to pass, but showers add to its count, so its other stars ask for more. */
export const FIRST_SHARES = [0.5, 0.8, 1.05] as const;

/** Lanes 1 to 9. They crowd toward the edges, so that a basket left in the middle reaches few. */
const LANES: Record<FieldShape, readonly number[]> = {
  wide: [110, 195, 280, 360, 480, 600, 680, 765, 850],
  tall: [62, 90, 120, 174, 240, 306, 360, 390, 418],
};

export function laneX({ shape }: Pick<Conditions, 'shape'>, lane: number): number {
  const x = LANES[shape][lane - 1];
  if (x === undefined) throw new Error(`Lanes go from 1 to 9, and there is no lane ${lane}.`);
  return x;
}

export interface Mark {
  step: number;
  x: number;
  /** Which way the middle of the field lies. */
  inward: 1 | -1;
  /** How many lanes lie between it and the edge. */
  depth: number;
  /** It is the second basket's copy. */
  isEcho: boolean;
}

/**
 * Reads a phrase in steps of equal length: `2` is a lane, `19` two lanes at once, and `.` a rest.
 * Two baskets get each treat on both sides, and gentle play only every other poison.
 */
export function marksOf(conditions: Conditions, { kind }: Cargo, phrase: string): Mark[] {
  const hasEcho = kind === 'treat' && conditions.baskets > 1;
  const marks = phrase.split(/ +/).flatMap((chord, step) => {
    const lanes = chord === '.' ? [] : Array.from(chord, Number);
    const echoes = hasEcho ? lanes.map((lane) => 10 - lane) : [];
    return union(lanes, echoes).map((lane): Mark => ({
      step,
      x: laneX(conditions, lane),
      inward: lane > 5 ? -1 : 1,
      depth: Math.min(lane - 1, 9 - lane),
      isEcho: !lanes.includes(lane),
    }));
  });
  return kind === 'poison' ? thinned(conditions, marks) : marks;
}

/** A basket crosses the upright field in half the time, so there it is given these to do besides. */
export function ifUpright<Each>({ shape }: Conditions, ...phrases: Each[][]): Each[] {
  return shape === 'tall' ? phrases.flat() : [];
}

/** An order of these treats. Two baskets are asked for one more. */
export function orderOf({ baskets }: Conditions, at: number, until: number, cargo: readonly Cargo[]) {
  const looks = [...cargo, ...cargo.slice(0, baskets - 1)].map(({ look = '' }) => look);
  return { at, until, looks };
}
