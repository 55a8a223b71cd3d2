import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { nearestBasket } from './basket.ts';
import type { Log } from './events.ts';
import { isShielded, swallowPoison } from './poison.ts';
import { goalOf, ROUNDS } from './rounds.ts';
import type { Basket, BasketState, Thing } from './state.ts';
import {
  IMMUNITY_SECONDS,
  POISON_REACH,
  SCOOP_DEPTH,
  SITTING_HEIGHT,
  STREAK_SECONDS,
  TREAT_REACH,
} from './tuning.ts';

/** Lets everything fall for a tick, and takes away what met a basket or the ground. */
export function dropThings(state: BasketState, events: Log): void {
  state.things = state.things.filter((thing) => {
    const wasAboveRim = thing.y < state.field.rimY;
    thing.y += thing.speed * TICK_SECONDS;
    return thing.y < state.field.rimY || !settle(state, thing, wasAboveRim, events);
  });
}

/** Decides the fate of a thing that is level with the baskets or below them. False while it falls on. */
function settle(state: BasketState, thing: Thing, justArrived: boolean, events: Log): boolean {
  const { field } = state;
  const { waitSeconds } = ROUNDS[state.round];
  const canWait = thing.kind !== 'poison' && waitSeconds > 0;

  if (thing.kind === 'poison') {
    if (justArrived && meetPoison(state, thing, events)) return true;
  } else if (canWait || thing.y <= field.rimY + SCOOP_DEPTH) {
    const basket = nearestBasket(state.baskets, thing.x, canReach);
    if (basket) {
      (thing.kind === 'treat' ? catchTreat : catchPower)(state, basket, thing, events);
      return true;
    }
  }

  if (canWait) return !waitOnGround(state, thing, waitSeconds, events);
  if (thing.y < field.groundY) return false;
  events.push({ type: 'landed', thing });
  return true;
}

const canReach = ({ handling }: Basket, offset: number) => offset <= handling.treatReach;

/** False if it misses every basket. Each meets it for itself, so nobody can hide behind a gentle partner. */
export function meetPoison(state: BasketState, thing: Thing, events: Log): boolean {
  let isSwallowed = false;
  for (const basket of state.baskets) {
    if (isShielded(state, basket) || Math.abs(thing.x - basket.x) > POISON_REACH) continue;
    swallowPoison(state, basket, thing, events);
    isSwallowed = true;
  }
  if (isSwallowed) return true;
  const shielded = nearestBasket(
    state.baskets,
    thing.x,
    (basket, offset) => offset <= TREAT_REACH && isShielded(state, basket),
  );
  if (shielded) events.push({ type: 'poisonBounced', seat: shielded.seat, thing });
  return shielded !== undefined;
}

/** Stops a thing where it sits on the ground. False once it has lain there for `seconds`. */
function waitOnGround({ field }: BasketState, thing: Thing, seconds: number, events: Log): boolean {
  if (thing.y < field.groundY - SITTING_HEIGHT) return true;
  thing.speed = 0;
  if (++thing.waited < toTicks(seconds)) return true;
  events.push({ type: 'vanished', thing });
  return false;
}

/** False if there is no room for it: several can be picked up in the tick that fills the basket. */
export function addTreat(state: BasketState, basket: Basket, id: number): boolean {
  const goal = goalOf(state);
  if (state.treats === goal) return false;
  if (goal < Infinity) state.caught = [...state.caught, id];
  state.treats += 1;
  basket.treats += 1;
  return true;
}

export function extendStreak(state: BasketState, events: Log): void {
  const streak = ++state.streak;
  state.longestStreak = Math.max(state.longestStreak, streak);
  state.timers.streak = toTicks(STREAK_SECONDS);
  if (streak === 5 || streak % 10 === 0) events.push({ type: 'streakMilestone', streak });
}

function catchTreat(state: BasketState, basket: Basket, thing: Thing, events: Log): void {
  if (!addTreat(state, basket, thing.id)) return;
  events.push({ type: 'treatCaught', seat: basket.seat, thing, streak: state.streak + 1 });
  extendStreak(state, events);
}

export function catchPower(state: BasketState, { seat }: Basket, thing: Thing, events: Log): void {
  state.timers.immunity = toTicks(IMMUNITY_SECONDS);
  state.timers.streak = toTicks(STREAK_SECONDS);
  events.push({ type: 'powerCaught', seat, thing });
}
