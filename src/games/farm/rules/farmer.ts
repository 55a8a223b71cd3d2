import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import { dig, type Buttons } from './digging.ts';
import { ask, runErrand } from './errands.ts';
import type { FarmEvent } from './events.ts';
import { farmerRulesOf } from './modes.ts';
import type { Action, Farmer, FarmState } from './state.ts';
import { atLevel, SECONDS_PER_PLOT } from './tools.ts';
import { HOLD_SECONDS, PLOTS } from './tuning.ts';

/** One tick of one farmer: her presses, and then walking, working and digging. */
export function work(state: FarmState, farmer: Farmer, buttons: Buttons, events: FarmEvent[]): void {
  const { held, pressed } = buttons;
  for (const action of pressed) press(state, farmer, action, events);

  const direction = Number(held.includes('right')) - Number(held.includes('left'));
  farmer.heldTicks = direction === 0 ? 0 : farmer.heldTicks + 1;
  if (farmer.workTicks > 0) farmer.workTicks -= 1;

  const isFree = farmer.x === farmer.goal && farmer.errands.length === 0 && farmer.workTicks === 0;
  if (isFree && farmer.heldTicks > toTicks(HOLD_SECONDS)) walkTo(farmer, farmer.goal + direction);

  if (farmer.workTicks === 0) walk(state, farmer, events);
  while (farmer.errands[0]?.plot === farmer.x) runErrand(state, farmer, events);
  if (farmerRulesOf(farmer).mayDig) dig(state, farmer, buttons, events);
  else farmer.digTicks = 0;
}

function press({ kinds, farmers }: FarmState, farmer: Farmer, action: Action, events: FarmEvent[]): void {
  function choose(index: number): void {
    const kind = kinds[index];
    if (!kind) return;
    farmer.chosen = kind;
    events.push({ type: 'kindChosen', seat: farmers.indexOf(farmer), kind });
  }

  if (action === 'left' || action === 'right') {
    walkTo(farmer, farmer.goal + (action === 'left' ? -1 : 1));
    farmer.heldTicks = 0;
  } else if (action === 'plant' || action === 'water' || action === 'tend') ask(farmer, action);
  else if (action === 'nextKind') choose((kinds.indexOf(farmer.chosen) + 1) % kinds.length);
  else if (action === 'previousKind')
    choose((kinds.indexOf(farmer.chosen) + kinds.length - 1) % kinds.length);
  else if (action.startsWith('kind')) choose(Number(action.slice('kind'.length)));
  else if (action.startsWith('plot')) {
    walkTo(farmer, Number(action.slice('plot'.length)));
    ask(farmer, 'tend');
  }
}

/** Walking elsewhere calls off any digging. */
function walkTo(farmer: Farmer, plot: number): void {
  const goal = clamp(plot, 0, PLOTS - 1);
  if (goal !== farmer.goal) Object.assign(farmer, { goal, digTicks: 0, tendTicks: 0 });
}

function walk({ farmers, tools }: FarmState, farmer: Farmer, events: FarmEvent[]): void {
  const seat = farmers.indexOf(farmer);
  const from = farmer.x;
  const stride = TICK_SECONDS / atLevel(SECONDS_PER_PLOT, tools.boots);
  const to = farmer.errands[0]?.plot ?? farmer.goal;
  farmer.x = Math.abs(to - from) <= stride ? to : approach(from, to, stride);
  if (from !== to && farmer.x === farmer.goal) events.push({ type: 'arrived', seat, plot: to });
  if (Math.round(farmer.x * 2) !== Math.round(from * 2)) events.push({ type: 'stepped', seat });
}
