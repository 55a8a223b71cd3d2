import { NO_INPUT } from '../../src/sim/game.ts';
import { times } from '../../src/sim/lists.ts';
import { between, createRandom } from '../../src/sim/random.ts';

// Partners for Dreams. Each gives an input from the state alone, so the dreamer can plan with one beside it.

export const ORDINARY = { isGentle: false };
export const GENTLE = { isGentle: true };

/** Twenty minutes, after which they repeat. */
const TICKS = 72_000;

/** Holds any mix of the four buttons, for a tenth of a second to a second at a time. */
function presser(seed) {
  const random = createRandom(seed + 1);
  const inputs = [];
  while (inputs.length < TICKS) {
    const before = inputs.at(-1)?.held ?? [];
    const held = ['left', 'right', 'jump', 'swing'].filter(() => between(random, 0, 1) < 0.45);
    inputs.push({ ...NO_INPUT, held, pressed: held.filter((action) => !before.includes(action)) });
    inputs.push(...times(Math.round(between(random, 5, 60)), () => ({ ...NO_INPUT, held })));
  }
  return ({ progress }) => inputs[progress.ticks % TICKS];
}

export const PARTNERS = { idle: () => () => NO_INPUT, random: presser };
