import { toTicks, type Input } from '../../../sim/game.ts';
import type { FarmEvent } from './events.ts';
import { farmerRulesOf } from './modes.ts';
import { uproot } from './plants.ts';
import type { Action, Farmer, FarmState } from './state.ts';
import { DIG_SECONDS, HOLD_SECONDS } from './tuning.ts';

export type Buttons = Pick<Input<Action>, 'held' | 'pressed'>;

/**
 * Whether she may dig up the plant that she is at or heading for. Another farmer's is safe from her, unless it is
 * one of two alike and she has chosen a kind that the garden lacks.
 */
export function canDig({ garden: { plots }, farmers }: FarmState, farmer: Farmer): boolean {
  const plant = plots[farmer.goal];
  if (!plant || !farmerRulesOf(farmer).mayDig) return false;
  if (!farmers.some((other) => other !== farmer && other.sown.includes(farmer.goal))) return true;
  const hasTwin = plots.some((other) => other !== plant && other?.kind === plant.kind);
  return hasTwin && !plots.some((other) => other?.kind === farmer.chosen);
}

/** Half a keyboard has no key for Dig, so two can hold Tend instead, on a plant of a kind that is not the chosen one. */
function digsByTending({ garden, farmers }: FarmState, farmer: Farmer): boolean {
  const isHeld = farmer.tendTicks === toTicks(HOLD_SECONDS);
  return isHeld && farmers.length > 1 && garden.plots[farmer.goal]?.kind !== farmer.chosen;
}

/** One press digs one plant. A palm left on the button digs no more. */
export function dig(state: FarmState, farmer: Farmer, { held, pressed }: Buttons, events: FarmEvent[]): void {
  const seat = state.farmers.indexOf(farmer);
  const isAllowed = canDig(state, farmer);
  const isPressed = pressed.includes('dig');
  if (isPressed && !isAllowed) events.push({ type: 'shrugged', seat });
  farmer.tendTicks = farmer.tendTicks > 0 && held.includes('tend') ? farmer.tendTicks + 1 : 0;

  const isHeld = held.includes('dig') || (farmer.tendTicks > 0 && state.farmers.length > 1);
  if (!isHeld || !isAllowed) farmer.digTicks = 0;
  else if (farmer.digTicks === 0) farmer.digTicks = isPressed || digsByTending(state, farmer) ? 1 : 0;
  else if (farmer.x === farmer.goal) farmer.digTicks += 1;

  if (farmer.digTicks < toTicks(DIG_SECONDS)) return;
  farmer.digTicks = 0;
  uproot(state, farmer.x, events);
  events.push({ type: 'dug', seat, plot: farmer.x });
}
