import { UNWANTED_REACH } from '../../src/games/basket/adventure/rules/catching.ts';
import { flightOf } from '../../src/games/basket/adventure/rules/flying.ts';
import { hud } from '../../src/games/basket/adventure/rules/hud.ts';
import { planFor } from '../../src/games/basket/adventure/rules/plan.ts';
import { createAdventureState } from '../../src/games/basket/adventure/rules/state.ts';
import { stepStop } from '../../src/games/basket/adventure/rules/step.ts';
import {
  ACCELERATION,
  BASKET_HALF_WIDTH,
  POISON_REACH,
  TOP_SPEED,
} from '../../src/games/basket/rules/tuning.ts';
import { NO_INPUT, TICK_SECONDS } from '../../src/sim/game.ts';
import { clamp } from '../../src/sim/math.ts';
import { between, createRandom } from '../../src/sim/random.ts';

/** Real seconds, and field units, between the points of a route. */
const BEAT = 0.1;
const CELL = 15;

const isInSight = ({ script }, { clock, baskets, field }, flier) =>
  flier.y >= 0 &&
  flier.x >= 0 &&
  flier.x <= field.width &&
  (script.light?.(clock, flier, baskets) ?? 1) > 0.4;

/** Where, and in how many real seconds, a thing will come down through the rims. A bouncing one does so again. */
function arrivalsOf(plan, state, flier, horizon) {
  if (flier.waited > 0) return [{ due: 0, x: flier.x, waits: true }];
  const { path, seconds } = flightOf(plan, state, flier);
  const arrivals = [];
  let y = flier.y;
  for (let due = 1 / 30; due < horizon; due += 1 / 30) {
    const age = state.clock - flier.setOutAt + due * plan.level.pace;
    if (age > seconds) break;
    const next = path(age, flier.aim);
    if (y < state.field.rimY && next.y >= state.field.rimY) arrivals.push({ due, x: next.x + flier.pull });
    y = next.y;
  }
  return arrivals;
}

/** What it is worth to be in each place at each beat, going by the things that have been noticed. */
function worthsOf(plan, state, seat, noticed, places, { beats, margin }) {
  const worths = Array.from({ length: beats }, () => places.map(() => 0));
  const partner = state.baskets[1 - seat];
  const add = (beat, x, reach, worth) => {
    for (const [cell, place] of places.entries()) {
      const offset = Math.abs(place - x);
      // The middle is a little better than the edge.
      if (worths[beat] && offset <= reach) worths[beat][cell] += worth * (1 - (0.4 * offset) / reach);
    }
  };

  for (const flier of noticed) {
    const isWanted = flier.kind === 'power' || (flier.kind === 'treat' && plan.errand.wants(state, flier));
    for (const { due, x, waits } of arrivalsOf(plan, state, flier, beats * BEAT)) {
      const beat = Math.round(due / BEAT) - 1;
      const isHers = partner && Math.abs(partner.x - x) < Math.abs(state.baskets[seat].x - x);
      if (flier.kind === 'poison')
        for (const near of [-1, 0, 1]) add(beat + near, x, POISON_REACH + margin, -400);
      else if (waits) for (let each = 0; each < beats; each++) add(each, x, 70, isHers ? 0.1 : 0.7);
      else if (isWanted) add(Math.max(beat, 0), x, 62, (isHers ? 3 : 10) / (1 + due / 4));
      else if (plan.script.goal.kind === 'only') add(Math.max(beat, 0), x, UNWANTED_REACH + 15, -9);
    }
  }
  for (let beat = 0; beat < beats; beat++) {
    const x = plan.errand.placeFor?.(state, seat, state.clock + (beat + 1) * BEAT * plan.level.pace);
    if (x !== undefined) add(beat, x, 50, 3);
  }
  return worths;
}

/** The places, one for each beat, that are worth the most together. */
function bestRoute(worths, places, from, stride) {
  const ways = [];
  let ahead = places.map(() => 0);
  for (let beat = worths.length - 1; beat >= 0; beat--) {
    const value = worths[beat].map((worth, cell) => worth + ahead[cell]);
    const way = (ways[beat] = []);
    ahead = places.map((_, cell) => {
      let best = -Infinity;
      for (let to = Math.max(cell - stride, 0); to <= Math.min(cell + stride, places.length - 1); to++) {
        // Setting out early leaves room for a slip.
        const each = value[to] - Math.abs(to - cell) * (0.01 + beat * 0.001);
        if (each > best) [best, way[cell]] = [each, to];
      }
      return best;
    });
  }
  let cell = clamp(Math.round((from - places[0]) / CELL), 0, places.length - 1);
  return ways.map((way) => places[(cell = way[cell])]);
}

/** The arrow key that brings the basket to rest at `x`, on ground that may be slippery. */
function keysToward({ script, level }, { clock }, basket, x) {
  const grip = 1 + ((script.grip?.(clock, basket.x) ?? 1) - 1) * level.footing;
  const restsAt = basket.x + (basket.velocity * Math.abs(basket.velocity)) / (2 * ACCELERATION * grip);
  return { ...NO_INPUT, held: Math.abs(x - restsAt) < 6 ? [] : [x < restsAt ? 'left' : 'right'] };
}

/**
 * Steers with the arrow keys. It knows only of things that have been in sight, and lit, for `reaction` seconds,
 * but can tell where those will come down. It makes up its mind afresh only that often, and misses its aim by up to
 * `aim` units either way.
 */
function adventurer(seed, { reaction, aim, beats, margin, stride }) {
  const random = createRandom(seed + 4_000_000);
  const delay = Math.round(reaction / TICK_SECONDS);
  const seenAt = new Map();
  let [route, plannedAt, error] = [[], -Infinity, 0];

  return (plan, state, seat) => {
    const basket = state.baskets[seat];
    for (const flier of state.things)
      if (!seenAt.has(flier.id) && isInSight(plan, state, flier)) seenAt.set(flier.id, state.ticks);
    if (state.ticks - plannedAt >= delay) {
      const cells = Math.floor((state.field.width - 2 * BASKET_HALF_WIDTH) / CELL) + 1;
      const first = (state.field.width - (cells - 1) * CELL) / 2;
      const places = Array.from({ length: cells }, (_, cell) => first + cell * CELL);
      const noticed = state.things.filter(
        ({ id, drop }) => drop !== null && state.ticks - seenAt.get(id) >= delay,
      );
      route = bestRoute(
        worthsOf(plan, state, seat, noticed, places, { beats, margin }),
        places,
        basket.x,
        stride,
      );
      [plannedAt, error] = [state.ticks, between(random, -aim, aim)];
    }
    const beat = Math.floor(((state.ticks - plannedAt) * TICK_SECONDS) / BEAT + 0.5);
    return keysToward(plan, state, basket, route[beat] + error);
  };
}

const STRIDE = Math.floor((TOP_SPEED * BEAT) / CELL);

export const expert = () =>
  adventurer(0, { reaction: 0.1, aim: 0, beats: 24, margin: 28, stride: STRIDE - 1 });
/** It has the hands of the classic game's sloppy bot, and looks only a second ahead. */
export const sloppy = (seed) =>
  adventurer(seed, { reaction: 0.4, aim: 60, beats: 11, margin: 34, stride: STRIDE });
export const idle = () => () => NO_INPUT;

/** The classic game's toddler, who goes for what the goal wants. */
export function toddling(toddler) {
  return (plan, state, seat) => {
    const x = plan.errand.placeFor?.(state, seat, state.clock);
    const wanted = state.things.filter((flier) => flier.kind === 'treat' && plan.errand.wants(state, flier));
    return toddler({ ...state, things: x === undefined ? wanted : [{ kind: 'treat', x, y: 0 }] });
  };
}

/** Plays one try, with a bot in each seat. `hits` counts poison swallowed, whether it hurt or made dizzy. */
export function tryStop(stop, shape, bots, { isGentle = false } = {}) {
  const plan = planFor(
    stop,
    shape,
    bots.map(() => ({ isGentle })),
  );
  const state = createAdventureState(shape, plan.seats);
  let hits = 0;
  while (!state.isOver) {
    const inputs = bots.map((bot, seat) => bot(plan, state, seat));
    hits += stepStop(plan, state, inputs).filter(
      ({ type }) => type === 'poisonCaught' || type === 'dizzied',
    ).length;
  }
  return { ...hud(plan, state), hits, most: plan.errand.most, targets: plan.targets };
}

/** What a bot does in each tick of a try. */
export function inputsFor(stop, shape, bot) {
  const inputs = [];
  const noting = (...sight) => {
    inputs.push(bot(...sight));
    return inputs.at(-1);
  };
  tryStop(stop, shape, [noting]);
  return inputs;
}
