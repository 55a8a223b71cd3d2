import { placeUnder } from '../../src/games/basket/rules/giants.ts';
import {
  BASKET_HALF_WIDTH,
  GIANT_HALF_WIDTH,
  POISON_REACH,
  TOP_SPEED,
  TREAT_REACH,
} from '../../src/games/basket/rules/tuning.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { clamp } from '../../src/sim/math.ts';
import { between, createRandom } from '../../src/sim/random.ts';
import { keysToward } from './basket-play.js';

const byDue = (a, b) => a.due - b.due;
const nearestTo = (x, places) => places.toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x))[0];

/** The nearest place to `x` that is `margin` clear of all of `poisons`. */
function clearOf(poisons, x, margin, width) {
  const places = [x, ...poisons.flatMap((poison) => [poison.x - margin, poison.x + margin])].filter(
    (place) =>
      place >= BASKET_HALF_WIDTH &&
      place <= width - BASKET_HALF_WIDTH &&
      poisons.every((poison) => Math.abs(poison.x - place) >= margin - 0.001),
  );
  return nearestTo(x, places) ?? x;
}

/** Ignores treats. Steps aside from the next row of poison, and makes for a gap once it is lit. */
export function perfectDodger() {
  return ({ basket, things, gaps, width, partnerX }) => {
    const baskets = partnerX === undefined ? 1 : 2;
    const poisons = things.filter(({ kind }) => kind === 'poison').toSorted(byDue);
    const nextRow = poisons.filter(({ due }) => due < poisons[0].due + 0.05);
    const goal = poisons.length === 0 ? (nearestTo(basket.x, gaps.slice(-baskets)) ?? basket.x) : basket.x;
    return keysToward(basket, clearOf(nextRow, goal, POISON_REACH + 14, width));
  };
}

/** With a partner: the free end of a giant treat, or else of the next to land, the one on its own side of her. */
function ownPrize({ basket, partnerX }, giantX, prizes) {
  const side = basket.x < partnerX || (basket.x === partnerX && basket.seat === 0) ? -1 : 1;
  if (giantX !== undefined && !(prizes[0]?.due < 1)) {
    const isSheUnder = Math.abs(partnerX - giantX) < GIANT_HALF_WIDTH;
    const freeSide = partnerX < giantX ? 1 : -1;
    // Only one of them gives way, or they would dance.
    return { x: placeUnder(giantX, isSheUnder && basket.seat === 0 ? freeSide : side) };
  }
  return prizes.filter(({ due }) => due < prizes[0].due + 0.02).toSorted((a, b) => side * (b.x - a.x))[0];
}

/**
 * Chases treats and shies from poison, as a child would. It acts on what it saw `reaction` seconds ago,
 * makes up its mind afresh only that often, and misses its aim by up to `aim` units either way.
 */
function chaser(seed, { reaction, aim }) {
  const random = createRandom(seed + 1_000_000);
  const delay = Math.round(reaction * 60);
  const sights = [];
  let goal;
  let tick = 0;
  return (now) => {
    sights.push(now);
    const seen = sights.length > delay ? sights.shift() : null;
    if (seen && tick++ % delay === 0) {
      const things = seen.things
        .map((thing) => ({ ...thing, due: thing.due - reaction }))
        .filter(({ due }) => due > 0)
        .toSorted(byDue);
      const prizes = things.filter(
        ({ kind, x, due }) => kind !== 'poison' && Math.abs(x - now.basket.x) - TREAT_REACH < due * TOP_SPEED,
      );
      const prize = now.partnerX === undefined ? prizes[0] : ownPrize(now, seen.giantX, prizes);
      const threats = things.filter(({ kind, due }) => kind === 'poison' && due < reaction + 0.25);
      const wish = prize?.x ?? nearestTo(now.basket.x, seen.gaps) ?? now.basket.x;
      goal = clearOf(threats, wish, BASKET_HALF_WIDTH + 10, now.width) + between(random, -aim, aim);
    }
    return keysToward(now.basket, clamp(goal ?? now.basket.x, 0, now.width));
  };
}

export const sloppy = (seed) => chaser(seed, { reaction: 0.4, aim: 60 });
export const sharp = (seed) => chaser(seed, { reaction: 0.2, aim: 25 });

/** Goes to one place and stays there. */
export function parker(x) {
  return ({ basket }) => keysToward(basket, x);
}

/** Holds left, right or nothing, for up to a second at a time. */
export function masher(seed) {
  const random = createRandom(seed + 3_000_000);
  let [held, ticks] = [[], 0];
  return () => {
    if (--ticks <= 0)
      [held, ticks] = [[['left'], ['right'], []][Math.floor(between(random, 0, 3))], between(random, 1, 60)];
    return { ...NO_INPUT, held };
  };
}
