import { TICK_SECONDS, toTicks, type Input } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import type { FarmEvent } from './events.ts';
import { farmerRulesOf } from './modes.ts';
import { sow, uproot, water } from './plants.ts';
import type { Action, Farmer, FarmState, Job } from './state.ts';
import { atLevel, SECONDS_PER_PLOT } from './tools.ts';
import { DIG_SECONDS, HOLD_SECONDS, MOST_ERRANDS, PLOTS, WORK_SECONDS } from './tuning.ts';

type Buttons = Pick<Input<Action>, 'held' | 'pressed'>;

export function walkTo(farmer: Farmer, plot: number): void {
  const goal = clamp(plot, 0, PLOTS - 1);
  if (goal !== farmer.goal) farmer.digTicks = 0;
  farmer.goal = goal;
}

/** The job is done where the farmer is heading, with the kind that is chosen now. */
export function ask({ garden: { farmer }, chosen }: FarmState, job: Job): void {
  const isAsked = farmer.errands.some((errand) => errand.plot === farmer.goal && errand.job === job);
  if (!isAsked && farmer.errands.length < MOST_ERRANDS)
    farmer.errands.push({ plot: farmer.goal, job, kind: chosen });
}

/** One tick of walking, working and digging. */
export function work(state: FarmState, buttons: Buttons, events: FarmEvent[]): void {
  const { held } = buttons;
  const { farmer } = state.garden;
  const direction = Number(held.includes('right')) - Number(held.includes('left'));
  farmer.heldTicks = direction === 0 ? 0 : farmer.heldTicks + 1;
  if (farmer.workTicks > 0) farmer.workTicks -= 1;

  const isFree = farmer.x === farmer.goal && farmer.errands.length === 0 && farmer.workTicks === 0;
  if (isFree && farmer.heldTicks > toTicks(HOLD_SECONDS)) walkTo(farmer, farmer.goal + direction);

  if (farmer.workTicks === 0) walk(state, events);
  while (farmer.errands[0]?.plot === farmer.x) runErrand(state, events);
  if (farmerRulesOf(state).mayDig) dig(state, buttons, events);
}

function walk({ garden: { farmer }, tools }: FarmState, events: FarmEvent[]): void {
  const from = farmer.x;
  const stride = TICK_SECONDS / atLevel(SECONDS_PER_PLOT, tools.boots);
  const to = farmer.errands[0]?.plot ?? farmer.goal;
  farmer.x = Math.abs(to - from) <= stride ? to : approach(from, to, stride);
  if (from !== to && farmer.x === farmer.goal) events.push({ type: 'arrived', plot: to });
  if (Math.round(farmer.x * 2) !== Math.round(from * 2)) events.push({ type: 'stepped' });
}

function runErrand(state: FarmState, events: FarmEvent[]): void {
  const { farmer } = state.garden;
  const errand = farmer.errands.shift();
  if (!errand) return;
  const { hasOneJob, sowsInTurn, needlessCare } = farmerRulesOf(state);
  const { plot } = errand;
  const job = hasOneJob ? 'tend' : errand.job;
  const kind = sowsInTurn ? state.chosen : errand.kind;
  const plant = state.garden.plots[plot];
  const outcome: FarmEvent[] = [];

  if (job !== 'water' && sow(state, plot, kind, events)) {
    farmer.workTicks = toTicks(WORK_SECONDS);
    if (sowsInTurn) state.chosen = state.kinds.at(state.kinds.indexOf(kind) - 1) ?? kind;
  } else if (job !== 'plant' && water(state, plot, outcome)) {
    farmer.workTicks = toTicks(WORK_SECONDS);
    events.push({ type: 'watered', plot }, ...outcome);
  } else if (plant && needlessCare === 'tickled') events.push({ type: 'tickled', plot, kind: plant.kind });
  else events.push({ type: 'shrugged' });
}

/** One press digs one plant, the one that she was at or heading for. A palm left on the button digs no more. */
function dig(state: FarmState, { held, pressed }: Buttons, events: FarmEvent[]): void {
  const { farmer, plots } = state.garden;
  const isPressed = pressed.includes('dig');
  if (isPressed && !plots[farmer.goal]) events.push({ type: 'shrugged' });

  if (!held.includes('dig') || !plots[farmer.goal]) farmer.digTicks = 0;
  else if (farmer.digTicks === 0) farmer.digTicks = isPressed ? 1 : 0;
  else if (farmer.x === farmer.goal) farmer.digTicks += 1;

  if (farmer.digTicks < toTicks(DIG_SECONDS)) return;
  farmer.digTicks = 0;
  uproot(state, farmer.x, events);
}
