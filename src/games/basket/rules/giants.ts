import { TICK_SECONDS } from '../../../sim/game.ts';
import { addTreat, extendStreak } from './catching.ts';
import type { BasketEvent } from './events.ts';
import type { Field } from './field.ts';
import type { BasketState, Giant } from './state.ts';
import { GIANT_HALF_WIDTH, GIANT_HOVER_HEIGHT, GIANT_TREATS_EACH } from './tuning.ts';

export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

export const hoverY = (field: Field) => field.rimY - GIANT_HOVER_HEIGHT;

/** The middle of the place under one end of a giant treat. */
export const placeUnder = (giantX: number, side: Side) => giantX + (side * GIANT_HALF_WIDTH) / 2;

/** Whether a basket stands under that end. Either may take either end, but no basket holds both. */
export function isHeld({ baskets }: BasketState, giant: Giant, side: Side): boolean {
  return baskets.some(
    ({ x }) => Math.abs(x - giant.x) <= GIANT_HALF_WIDTH && (x < giant.x ? -1 : 1) === side,
  );
}

/** A giant treat falls to just above the baskets, and hangs there until both ends are held or it floats away. */
export function lowerGiants(state: BasketState, events: BasketEvent[]): void {
  state.giants = state.giants.filter((giant) => {
    giant.y = Math.min(giant.y + giant.speed * TICK_SECONDS, hoverY(state.field));
    if (giant.y < hoverY(state.field)) return true;
    giant.speed = 0;
    if (SIDES.every((side) => isHeld(state, giant, side))) share(state, giant, events);
    else if (--giant.ticksLeft > 0) return true;
    else events.push({ type: 'giantLeft', giant });
    return false;
  });
}

function share(state: BasketState, giant: Giant, events: BasketEvent[]): void {
  for (let piece = 0; piece < GIANT_TREATS_EACH; piece++) {
    for (const basket of state.baskets) addTreat(state, basket, state.treats);
  }
  events.push({ type: 'giantCaught', giant });
  extendStreak(state, events);
}
