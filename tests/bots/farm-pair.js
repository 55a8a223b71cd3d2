// Bots for one seat of two. Each is a generator that yields its input for every tick of a wave.
import { step } from '../../src/games/farm/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { between, createRandom, shuffled } from '../../src/sim/random.ts';

export const HALF_KEYBOARD = ['left', 'right', 'tend', 'nextKind'];
const PLOTS = [0, 1, 2, 3, 4];

function* hold(action, seconds) {
  const held = action ? [action] : [];
  for (let tick = 0; tick < toTicks(seconds); tick++) yield { held, pressed: tick === 0 ? held : [] };
}

function* press(action) {
  yield* hold(action, 0.05);
  yield* hold(null, 0.05);
}

export function* idle() {
  for (;;) yield {};
}

/** It presses any of `actions`, for anything from a blink to two seconds. */
export const masher = (actions) =>
  function* (state, seat, seed) {
    const random = createRandom(seed);
    for (;;) {
      yield* hold(shuffled(random, actions)[0], between(random, 0.05, 2));
      yield* hold(null, between(random, 0.05, 0.3));
    }
  };

/** A small child who taps her own marks, 1.5 to 3 seconds late. One tap in three is on any plot. */
export function* toddler({ garden }, seat, seed) {
  const random = createRandom(seed);
  for (;;) {
    const jobs = PLOTS.filter((plot) => !garden.plots[plot] || garden.plots[plot].water === 0);
    const [plot] = shuffled(random, between(random, 0, 3) < 1 ? PLOTS : jobs);
    yield* hold(null, between(random, 1.5, 3));
    if (plot !== undefined) yield* press(`plot${plot}`);
  }
}

/**
 * It has only the four keys of half a keyboard, and grows the five newest kinds. It takes the nearest job that the
 * other is not making for, unless it `followsPartner` to water together.
 */
export const gardener = (thinking, { followsPartner = false } = {}) =>
  function* (state, seat) {
    const { garden, farmers, kinds } = state;
    const { plots } = garden;
    const [me, other] = [farmers[seat], farmers[1 - seat]];
    const isGrowing = (kind) => plots.some((plant) => plant?.kind === kind);
    const missing = () => kinds.slice(-5).findLast((kind) => !isGrowing(kind));
    const isSpare = (plot) =>
      garden.ticks < toTicks(120) &&
      missing() &&
      plots.filter((plant) => plant?.kind === plots[plot].kind).length > 1 &&
      plots[plot].stage === 'flower';
    const isDue = (plot) => !plots[plot] || plots[plot].water === 0 || garden.visitor?.plot === plot;
    const isOpen = (plot) => followsPartner || plot !== other?.goal || other.errands.length === 0;

    for (;;) {
      yield* hold(null, thinking);
      const [plot] = PLOTS.filter((each) => isOpen(each) && (isDue(each) || isSpare(each))).toSorted(
        (a, b) => Math.abs(a - me.x) - Math.abs(b - me.x),
      );
      if (plot === undefined) continue;
      const mustDig = !isDue(plot);
      const kind = missing() ?? kinds.at(-1 - (plot % kinds.length));
      if (mustDig || !plots[plot]) while (me.chosen !== kind) yield* press('nextKind');
      while (me.goal !== plot) yield* press(plot < me.goal ? 'left' : 'right');
      yield* press('tend');
      while (me.errands.length > 0) yield {};
      if (mustDig) yield* hold('tend', 1.1);
    }
  };

/** Plays a wave with a bot in each seat. Returns its result, with every event. */
export function playWave(state, bots, seed) {
  const players = bots.map((bot, seat) => bot(state, seat, seed * 100 + state.wave * 2 + seat));
  const log = [];
  while (state.phase === 'growing') {
    const inputs = players.map((player) => ({ ...NO_INPUT, ...player.next().value }));
    log.push(...step(state, inputs));
    if (state.isShopping) throw new Error('A bot opened the shop, which stops the wave.');
  }
  return { ...log.at(-1), log };
}
