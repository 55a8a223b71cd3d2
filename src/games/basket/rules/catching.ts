import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import type { BasketEvent } from './events.ts';
import { ROUNDS } from './rounds.ts';
import type { BasketState, Thing } from './state.ts';
import {
  DIZZY_SECONDS,
  GRACE_SECONDS,
  HIT_FREEZE_SECONDS,
  IMMUNITY_SECONDS,
  POISON_REACH,
  SCOOP_DEPTH,
  STREAK_SECONDS,
  TREAT_REACH,
} from './tuning.ts';

/** How far above the ground the middle of a waiting treat is. */
const SITTING_HEIGHT = 40;

const POISON_EFFECTS = { hurts: hurt, dizzies: makeDizzy };

/** Lets everything fall for a tick, and takes away what met the basket or the ground. */
export function dropThings(state: BasketState, events: BasketEvent[]): void {
  state.things = state.things.filter((thing) => {
    const wasAboveRim = thing.y < state.field.rimY;
    thing.y += thing.speed * TICK_SECONDS;
    return thing.y < state.field.rimY || !settle(state, thing, wasAboveRim, events);
  });
}

/** Decides the fate of a thing that is level with the basket or below it. False while it falls on. */
function settle(state: BasketState, thing: Thing, justArrived: boolean, events: BasketEvent[]): boolean {
  const { basket, field, timers } = state;
  const offset = Math.abs(thing.x - basket.x);
  const isShielded = timers.immunity > 0 || timers.grace > 0 || basket.dizzy > 0;
  const { waitSeconds } = ROUNDS[state.round];
  const canWait = thing.kind !== 'poison' && waitSeconds > 0;

  if (thing.kind !== 'poison') {
    if (offset <= basket.handling.treatReach && (canWait || thing.y <= field.rimY + SCOOP_DEPTH)) {
      (thing.kind === 'treat' ? catchTreat : catchPower)(state, thing, events);
      return true;
    }
  } else if (justArrived && isShielded && offset <= TREAT_REACH) {
    events.push({ type: 'poisonBounced', thing });
    return true;
  } else if (justArrived && offset <= POISON_REACH) {
    POISON_EFFECTS[basket.handling.poison](state, thing, events);
    return true;
  }

  if (canWait) return !waitOnGround(state, thing, waitSeconds, events);
  if (thing.y < field.groundY) return false;
  events.push({ type: 'landed', thing });
  return true;
}

/** Stops a thing where it sits on the ground. False once it has lain there for `seconds`. */
function waitOnGround({ field }: BasketState, thing: Thing, seconds: number, events: BasketEvent[]): boolean {
  if (thing.y < field.groundY - SITTING_HEIGHT) return true;
  thing.speed = 0;
  if (++thing.waited < toTicks(seconds)) return true;
  events.push({ type: 'vanished', thing });
  return false;
}

function catchTreat(state: BasketState, thing: Thing, events: BasketEvent[]): void {
  const { goal } = ROUNDS[state.round];
  // Two can be picked up in the tick that fills the basket.
  if (state.treats === goal) return;
  if (goal < Infinity) state.caught = [...state.caught, thing.id];
  const streak = state.streak + 1;
  state.treats += 1;
  state.streak = streak;
  state.longestStreak = Math.max(state.longestStreak, streak);
  state.timers.streak = toTicks(STREAK_SECONDS);
  events.push({ type: 'treatCaught', thing, streak });
  if (streak === 5 || streak % 10 === 0) events.push({ type: 'streakMilestone', streak });
}

function catchPower(state: BasketState, thing: Thing, events: BasketEvent[]): void {
  state.timers.immunity = toTicks(IMMUNITY_SECONDS);
  state.timers.streak = toTicks(STREAK_SECONDS);
  events.push({ type: 'powerCaught', thing });
}

function makeDizzy({ basket }: BasketState, thing: Thing, events: BasketEvent[]): void {
  basket.dizzy = toTicks(DIZZY_SECONDS);
  events.push({ type: 'dizzied', thing });
}

function hurt(state: BasketState, thing: Thing, events: BasketEvent[]): void {
  state.lives -= 1;
  state.streak = 0;
  state.timers.grace = toTicks(GRACE_SECONDS);
  state.timers.freeze = toTicks(HIT_FREEZE_SECONDS);
  events.push({ type: 'poisonCaught', thing });
  if (state.lives === 0) events.push({ type: 'gameOver' });
}
