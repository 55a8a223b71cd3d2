import { TICK_SECONDS, toTicks } from '../../../sim/game.ts';
import { approach, clamp } from '../../../sim/math.ts';
import type { FarmEvent } from './events.ts';
import { sow, uproot, water } from './plants.ts';
import type { Action, Farmer, FarmState, Job } from './state.ts';
import { atLevel, SECONDS_PER_PLOT } from './tools.ts';
import {
  DIG_SECONDS,
  HOLD_SECONDS,
  LONG_PRESS_SECONDS,
  MOST_ERRANDS,
  PLOTS,
  WORK_SECONDS,
} from './tuning.ts';

export function walkTo(farmer: Farmer, plot: number): void {
  farmer.goal = clamp(plot, 0, PLOTS - 1);
}

/** The job is done where the farmer is heading, with the kind that is chosen now. */
export function ask({ garden: { farmer }, chosen }: FarmState, job: Job): void {
  const isAsked = farmer.errands.some((errand) => errand.plot === farmer.goal && errand.job === job);
  if (!isAsked && farmer.errands.length < MOST_ERRANDS)
    farmer.errands.push({ plot: farmer.goal, job, kind: chosen });
}

/** One tick of walking, working and digging. */
export function work(state: FarmState, held: readonly Action[], events: FarmEvent[]): void {
  const { farmer } = state.garden;
  const direction = Number(held.includes('right')) - Number(held.includes('left'));
  farmer.heldTicks = direction === 0 ? 0 : farmer.heldTicks + 1;
  if (farmer.workTicks > 0) farmer.workTicks -= 1;

  const isFree = farmer.x === farmer.goal && farmer.errands.length === 0 && farmer.workTicks === 0;
  if (isFree && farmer.heldTicks > toTicks(HOLD_SECONDS)) walkTo(farmer, farmer.goal + direction);

  if (farmer.workTicks === 0) walk(state, events);
  while (farmer.errands[0]?.plot === farmer.x) runErrand(state, events);
  if (!held.includes(`plot${farmer.goal}`)) farmer.restingTicks = 0;
  else if (farmer.restingTicks > 0 && farmer.x === farmer.goal) farmer.restingTicks += 1;
  dig(state, held.includes('dig') || farmer.restingTicks > toTicks(LONG_PRESS_SECONDS), events);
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
  const { plot, job, kind } = errand;
  const outcome: FarmEvent[] = [];

  if (job !== 'water' && sow(state, plot, kind, events)) farmer.workTicks = toTicks(WORK_SECONDS);
  else if (job !== 'plant' && water(state, plot, outcome)) {
    farmer.workTicks = toTicks(WORK_SECONDS);
    events.push({ type: 'watered', plot }, ...outcome);
  } else events.push({ type: 'shrugged' });
}

function dig(state: FarmState, isHeld: boolean, events: FarmEvent[]): void {
  const { farmer, plots } = state.garden;
  const isDigging = isHeld && farmer.x === farmer.goal && plots[farmer.x];
  farmer.digTicks = isDigging ? farmer.digTicks + 1 : 0;
  if (farmer.digTicks < toTicks(DIG_SECONDS)) return;
  farmer.digTicks = 0;
  uproot(state, farmer.x, events);
}
