import type { Conditions } from '../../rules/script.ts';
import { marksOf, poison, treat, type Cargo, type Mark } from '../kit/lanes.ts';
import { throwToward, type Course, type ShowScript, type Throw } from '../show/act.ts';
import { bounce, dip, lob, OPENING_SECONDS, swing, type JungleFlight, type Vine } from './flights.ts';

export const BANANA = treat('banana');
export const COCONUT = treat('coconut');
export const MANGO = treat('mango');
export const SPIKY = poison('spiky');
export const SNAKE = poison('snake');

export interface JungleDrop extends Throw {
  vine?: Vine;
}

export interface JungleScript extends ShowScript {
  drops: readonly JungleDrop[];
}

/** Sends a phrase of lanes, whose first step comes to the baskets at `seconds`, and each next one `gap` later. */
type Move = (cargo: Cargo, seconds: number, phrase: string, gap?: number) => JungleDrop[];

type Launch = (mark: Mark, settles: boolean, due: number) => JungleFlight & Pick<Throw, 'hand'>;

function moveOf(conditions: Conditions, launch: Launch): Move {
  return (cargo, seconds, phrase, gap = 1) =>
    marksOf(conditions, cargo, phrase).map((mark) => {
      const arrival = seconds + mark.step * gap;
      // In gentle play, nothing that is worth having gets away.
      const { due, ...flight } = launch(mark, conditions.isGentle && cargo.kind !== 'poison', arrival);
      return { ...cargo, ...flight, at: arrival - due };
    });
}

export const movesFor = (conditions: Conditions) => ({
  bounces: moveOf(conditions, (mark, settles) => bounce(conditions, mark, settles)),
  swings: moveOf(conditions, (mark) => swing(conditions, mark)),
  dips: moveOf(conditions, (mark, settles) => dip(conditions, mark, settles)),
});

/** The moves that start in the monkey's hands. */
export const throwsFor = (conditions: Conditions, monkey: Course) => ({
  lobs: moveOf(conditions, (mark, _, due) => {
    const { hand, from } = throwToward(monkey, due - OPENING_SECONDS, mark.x);
    return { ...lob(conditions, mark, from), hand };
  }),
  bowls: moveOf(conditions, (mark, settles, due) => {
    const { hand, from } = throwToward(monkey, due - OPENING_SECONDS, mark.x);
    return { ...bounce(conditions, mark, settles, from), hand };
  }),
});
