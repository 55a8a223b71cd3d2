import { hud } from '../../src/games/basket/rules/hud.ts';
import { createState } from '../../src/games/basket/rules/state.ts';
import { step } from '../../src/games/basket/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { between, createRandom } from '../../src/sim/random.ts';

/**
 * Picks a giant treat or else the lowest in sight, and touches where it was 1.5 to 3 seconds later, up to 60 units off. A third of
 * its touches land anywhere. Half lift at once and half stay for up to two seconds. It never minds poison.
 */
export function toddler(seed) {
  const random = createRandom(seed + 2_000_000);
  const chance = (share) => between(random, 0, 1) < share;
  let next = null;
  let press = { ticks: 0 };

  function decide({ field, things, giants }) {
    const treat = giants.find(({ y }) => y >= 0) ?? things.find(({ kind, y }) => kind === 'treat' && y >= 0);
    const point =
      !treat || chance(1 / 3)
        ? { x: between(random, 0, field.width), y: between(random, 0, field.height) }
        : { x: treat.x + between(random, -60, 60), y: treat.y };
    const ticks = chance(0.5) ? 1 : toTicks(between(random, 0.5, 2));
    return { point, ticks, wait: toTicks(between(random, 1.5, 3)) };
  }

  return (state) => {
    next ??= decide(state);
    if (--next.wait === 0) [press, next] = [next, null];
    return { ...NO_INPUT, pointer: press.ticks-- > 0 ? press.point : null };
  };
}

/** Plays a gentle round until the basket is full, or for `seconds`. */
export function fillBasket(bot, seed, shape, seconds) {
  const state = createState(seed, shape, [{ isGentle: true }]);
  let dizzySpells = 0;
  while (state.picnicTicks === null && state.ticks < toTicks(seconds)) {
    dizzySpells += step(state, [bot(state)]).filter(({ type }) => type === 'dizzied').length;
  }
  return { seed, ...hud(state), dizzySpells };
}
