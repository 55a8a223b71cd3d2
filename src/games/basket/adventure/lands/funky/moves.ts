import type { Conditions } from '../../rules/script.ts';
import { marksOf, poison, treat, type Cargo, type Mark } from '../kit/lanes.ts';
import { throwToward, type Course, type ShowScript, type Throw } from '../show/act.ts';
import { BEAT } from './beat.ts';
import { hang, HANG_BEATS, LINES, stepDown, type Dance } from './flights.ts';
import type { Patch } from './floor.ts';

export const CONE = treat('cone');
export const LOLLY = treat('lolly');
export const SUNDAE = treat('sundae');
export const RECORD = treat('record');
export const BLOCK = poison('block');
export const BURR = poison('burr');

export interface FunkyDrop extends Throw {
  /** The beat on which it comes through the rims. */
  beat: number;
  /** It waits in one place, and then drops all the way. */
  hangs?: boolean;
}

export interface FunkyScript extends ShowScript {
  drops: readonly FunkyDrop[];
  floor: readonly Patch[];
}

/** Sends a phrase of lanes, a step to a beat, whose first comes to the baskets on `beat`. */
type Move = (cargo: Cargo, beat: number, phrase: string, trail?: number) => FunkyDrop[];

type Launch = (mark: Mark, beat: number) => Dance & Pick<FunkyDrop, 'hand' | 'hangs'>;

function moveOf(conditions: Conditions, launch: Launch): Move {
  return (cargo, first, phrase, trail) =>
    marksOf(conditions, cargo, phrase).map((mark) => {
      const beat = first + mark.step;
      const { due, ...flight } = launch(mark, beat);
      const own = trail === undefined ? undefined : 2 * trail + Number(mark.isEcho);
      return { ...cargo, ...flight, beat, at: (beat - due) * BEAT, trail: own };
    });
}

/** Poison keeps this far from a treat that lands on the same beat. */
const CLEARANCE = 70;

/** Joins phrases, without the poison that would make a trap of a second basket's treat. */
export function mixed(...phrases: FunkyDrop[][]): FunkyDrop[] {
  const drops = phrases.flat();
  const xOf = ({ path, seconds }: FunkyDrop) => path(seconds, 0).x;
  const isBesideTreat = (drop: FunkyDrop) =>
    drops.some(
      (other) =>
        other.kind === 'treat' && other.beat === drop.beat && Math.abs(xOf(other) - xOf(drop)) < CLEARANCE,
    );
  return drops.filter((drop) => drop.kind !== 'poison' || !isBesideTreat(drop));
}

const SIDESTEPS = { wide: 90, tall: 64 };

export const movesFor = (conditions: Conditions) => ({
  steps: moveOf(conditions, (mark) => stepDown(conditions, mark, 0)),
  sidesteps: moveOf(conditions, (mark) => stepDown(conditions, mark, SIDESTEPS[conditions.shape])),
  // Neighbours hang from different lines, so that neither hides the other.
  hangs: moveOf(conditions, (mark, beat) => ({ ...hang(conditions, mark, LINES - (beat % 3)), hangs: true })),
});

/** The moves that start in the DJ's arms. */
export const throwsFor = (conditions: Conditions, dj: Course) => ({
  deals: moveOf(conditions, (mark, beat) => {
    const { hand, from } = throwToward(dj, (beat - HANG_BEATS) * BEAT, mark.x);
    return { ...hang(conditions, mark, 3 - (beat % 2), from), hangs: true, hand };
  }),
  spins: moveOf(conditions, (mark, beat) => {
    const { hand, from } = throwToward(dj, (beat - LINES) * BEAT, mark.x);
    return { ...stepDown(conditions, mark, 0, from), hand };
  }),
});
