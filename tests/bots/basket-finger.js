import { beginTrace, extendTrace } from '../../src/games/basket/challenge/trace.ts';
import { hud } from '../../src/games/basket/rules/hud.ts';
import { createState } from '../../src/games/basket/rules/state.ts';
import { step } from '../../src/games/basket/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { times } from '../../src/sim/lists.ts';
import { between, createRandom } from '../../src/sim/random.ts';
import { look } from './basket-play.js';

/** A trembling finger that never lifts. Five times a second it makes for the next treat, up to 40 units off. */
function finger(seed) {
  const random = createRandom(seed + 4_000_000);
  let [x, goal, tick] = [null, null, 0];
  return ({ basket, things, width }) => {
    if (tick++ % 12 === 0) {
      const treats = things.filter(({ kind }) => kind === 'treat').toSorted((a, b) => a.due - b.due);
      goal = (treats[basket.seat]?.x ?? width / 2) + between(random, -40, 40);
    }
    x = (x ?? basket.x) * 0.8 + goal * 0.2 + between(random, -4, 4);
    return { ...NO_INPUT, pointer: { x, y: 400 } };
  };
}

/** An endless round with a finger for each basket. They are gentle, as in a challenge, so it lasts for `seconds`. */
export function fingerRun(seed, shape, baskets, seconds) {
  const seats = times(baskets, () => ({ isGentle: true }));
  const state = { ...createState(seed, shape, seats), round: 'endless' };
  const fingers = seats.map((_, seat) => finger(seed + seat * 5000));
  const trace = beginTrace(state);
  const places = state.baskets.map(({ x }) => [x]);
  while (state.ticks < toTicks(seconds)) {
    step(
      state,
      fingers.map((move, seat) => move(look(state, seat))),
    );
    extendTrace(trace, state);
    for (const { seat, x } of state.baskets) places[seat].push(x);
  }
  const { score } = hud(state);
  return {
    feat: { land: 'witch', seed, shape, round: 'endless', seats, score, seconds, speed: 1 },
    trace,
    places,
  };
}
