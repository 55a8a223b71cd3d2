import { directionOf, NO_INPUT, toTicks, type Input, type Seat } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { placeUnder } from '../rules/giants.ts';
import type { RoundName } from '../rules/modes.ts';
import { beginPicnic } from '../rules/picnic.ts';
import { goalOf } from '../rules/rounds.ts';
import type { Action, BasketState } from '../rules/state.ts';
import { step } from '../rules/step.ts';

// What falls depends on the round and on the number of baskets, so a challenge keeps both, whoever takes it up.

/** Each plays at her own level. A basket that nobody holds is gentle, so that it costs no life. */
export function seatsFor(baskets: number, players: readonly Seat[]): Seat[] {
  if (baskets === 1) return [{ isGentle: players.some(({ isGentle }) => isGentle) }];
  return times(baskets, (seat) => players[seat] ?? { isGentle: true });
}

/** What falls for two is mirrored, so the helper mirrors her. It takes the far end of a giant treat. */
function helperOf({ field, giants: [giant] }: BasketState, herX: number): Input<Action> {
  const x = giant ? placeUnder(giant.x, herX < giant.x ? 1 : -1) : field.width - herX;
  return { ...NO_INPUT, pointer: { x, y: field.rimY } };
}

const isSteering = (input: Input<Action>) => input.pointer !== null || directionOf(input) !== 0;

/** One for each basket, from one for each player. */
function inputsFor(state: BasketState, inputs: readonly Input<Action>[]): readonly Input<Action>[] {
  const [first, second] = state.baskets;
  if (!first || !second) return [inputs.find(isSteering) ?? NO_INPUT];
  return [inputs[0] ?? NO_INPUT, inputs[1] ?? helperOf(state, first.x)];
}

/** Gentle baskets lose no lives, so in an endless round they have as long as the sender had, and then a picnic. */
export function stepFor(seconds: number): typeof step {
  return (state, inputs) => {
    const events = step(state, inputsFor(state, inputs));
    const cannotEnd =
      state.round === 'endless' && state.baskets.every(({ handling }) => handling.poison === 'dizzies');
    if (cannotEnd && state.ticks >= toTicks(seconds)) {
      state.round = 'picnic';
      state.caught = times(Math.min(state.treats, goalOf(state)), (id) => id);
      state.gaps = [];
      beginPicnic(state, events);
    }
    return events;
  };
}

export interface Tally {
  score: number;
  seconds: number;
}

/** What counts in each round. A picnic's score only grows with dawdling, so there the quicker wins. */
export const MEASURES = {
  endless: { figure: 'score', better: 1 },
  picnic: { figure: 'seconds', better: -1 },
} as const satisfies Record<RoundName, { figure: keyof Tally; better: number }>;

/** How far she is ahead of the sender, in the round's own measure. */
export function leadOf(round: RoundName, own: Tally, sent: Tally): number {
  const { figure, better } = MEASURES[round];
  return better * (own[figure] - sent[figure]);
}
