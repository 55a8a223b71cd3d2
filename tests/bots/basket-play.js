import { hud } from '../../src/games/basket/rules/hud.ts';
import { createState } from '../../src/games/basket/rules/state.ts';
import { step } from '../../src/games/basket/rules/step.ts';
import { ACCELERATION, POISON_REACH } from '../../src/games/basket/rules/tuning.ts';

/** What a player can see on the smallest screen. Bots get nothing else: not the plan, not the generator. */
export function look({ field, baskets, things, giants, gaps }, seat = 0) {
  return {
    width: field.width,
    basket: { ...baskets[seat] },
    partnerX: baskets[1 - seat]?.x,
    giantX: giants[0]?.x,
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
      const isInMouth = event.thing && Math.abs(event.thing.x - state.baskets[0].x) <= POISON_REACH;
      if (event.type === 'poisonCaught' || (event.type === 'poisonBounced' && isInMouth)) touches += 1;
    }
  }
  return { ...hud(state), touches };
}

/** Plays a round for two, to its end or for `seconds`. Each player is a seat with a `bot`, which is given the state. */
export function playTogether(players, seed, shape, seconds) {
  const state = createState(seed, shape, players);
  const tally = { touches: [0, 0], livesLost: [0, 0], dizzyTicks: [0, 0], giants: 0, giantsCaught: 0 };
  while (state.lives > 0 && state.picnicTicks === null && state.ticks < seconds * 60) {
    const inputs = players.map(({ bot }, seat) => bot(state, seat));
    for (const { type, seat, thing } of step(state, inputs)) {
      if (type === 'giantAhead') tally.giants += 1;
      if (type === 'giantCaught') tally.giantsCaught += 1;
      if (type === 'poisonCaught') tally.livesLost[seat] += 1;
      if (thing?.kind !== 'poison' || seat === undefined) continue;
      for (const basket of state.baskets) {
        if (Math.abs(thing.x - basket.x) <= POISON_REACH) tally.touches[basket.seat] += 1;
      }
    }
    for (const { seat, dizzy } of state.baskets) if (dizzy > 0) tally.dizzyTicks[seat] += 1;
  }
  return { seed, ...hud(state), ...tally };
}
