import { hud } from '../../src/games/basket/rules/hud.ts';
import { createState } from '../../src/games/basket/rules/state.ts';
import { step } from '../../src/games/basket/rules/step.ts';
import { ACCELERATION, POISON_REACH } from '../../src/games/basket/rules/tuning.ts';

/** What a player can see on the smallest screen. Bots get nothing else: not the plan, not the generator. */
export function look({ field, basket, things, gaps }) {
  return {
    width: field.width,
    basket: { ...basket },
    gaps: gaps.map((gap) => gap.x),
    things: things
      .filter(({ y }) => y >= 0 && y < field.rimY)
      .map(({ kind, x, y, speed }) => ({ kind, x, due: (field.rimY - y) / speed })),
  };
}

/** The arrow key that brings the basket to rest at `x`. */
export function keysToward(basket, x) {
  const restsAt = basket.x + (basket.velocity * Math.abs(basket.velocity)) / (2 * ACCELERATION);
  const held = Math.abs(x - restsAt) < 6 ? [] : [x < restsAt ? 'left' : 'right'];
  return { held, stick: 0, pointer: null };
}

/** Plays one run. `touches` counts poison that met the basket, whether or not a shield turned it away. */
export function play(bot, seed, shape, seconds) {
  const state = createState(seed, shape);
  let touches = 0;
  while (state.lives > 0 && state.ticks < seconds * 60) {
    for (const event of step(state, [bot(look(state))])) {
      const isInMouth = event.thing && Math.abs(event.thing.x - state.basket.x) <= POISON_REACH;
      if (event.type === 'poisonCaught' || (event.type === 'poisonBounced' && isInMouth)) touches += 1;
    }
  }
  return { ...hud(state), touches };
}
