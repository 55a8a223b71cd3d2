import { arriving, fall } from '../../../../src/games/basket/adventure/rules/flights.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { createAdventureState } from '../../../../src/games/basket/adventure/rules/state.ts';
import { stepStop } from '../../../../src/games/basket/adventure/rules/step.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { NO_INPUT, toTicks } from '../../../../src/sim/game.ts';

/** Where a lone basket starts, in the wide field. */
export const MIDDLE = 480;

/** A thing that reaches the rims at `seconds`. */
export const falling = (kind, seconds, x, extra = {}) => ({
  ...arriving(FIELDS.wide, seconds, kind, fall(FIELDS.wide, x, 400)),
  ...extra,
});

/** A try at a stop that is no more than `script`. */
export function scene(script, seats = [{ isGentle: false }]) {
  const stop = {
    id: 'test',
    name: 'Test',
    write: () => ({ seconds: 30, goal: { kind: 'gather' }, drops: [], ...script }),
  };
  const plan = planFor(stop, 'wide', seats);
  const state = createAdventureState('wide', seats);
  const events = [];
  return {
    plan,
    state,
    /** Plays for so many real seconds, with a finger at `x` or none. */
    play: (seconds, x) => {
      const input = { ...NO_INPUT, pointer: x === undefined ? null : { x, y: 0 } };
      for (let tick = 0; tick < toTicks(seconds); tick++) events.push(...stepStop(plan, state, [input]));
    },
    heard: (type) => events.filter((event) => event.type === type),
  };
}
