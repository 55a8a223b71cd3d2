import { toTicks } from '../../../sim/game.ts';
import type { FarmEvent } from './events.ts';
import { offer } from './happenings.ts';
import type { Kind } from './kinds.ts';
import { farmerRulesOf } from './modes.ts';
import { sow, water } from './plants.ts';
import { earn, rateAt } from './sparkles.ts';
import type { Farmer, FarmState, Job } from './state.ts';
import { MOST_ERRANDS, TOGETHER_BONUS, TOGETHER_SECONDS, WORK_SECONDS } from './tuning.ts';

/** The job is done where the farmer is heading, with the kind that is chosen now. */
export function ask({ errands, goal, chosen }: Farmer, job: Job): void {
  const isAsked = errands.some((errand) => errand.plot === goal && errand.job === job);
  if (!isAsked && errands.length < MOST_ERRANDS) errands.push({ plot: goal, job, kind: chosen });
}

/** Does her first errand, at whose plot she stands. */
export function runErrand(state: FarmState, farmer: Farmer, events: FarmEvent[]): void {
  const errand = farmer.errands.shift();
  if (!errand) return;
  const { hasOneJob, sowsInTurn, needlessCare } = farmerRulesOf(farmer);
  const seat = state.farmers.indexOf(farmer);
  const { plot } = errand;
  const job = hasOneJob ? 'tend' : errand.job;
  const kind = sowsInTurn ? farmer.chosen : errand.kind;
  const plant = state.garden.plots[plot];
  const outcome: FarmEvent[] = [];
  farmer.tendTicks = 0;

  if (job !== 'water' && sow(state, plot, kind)) {
    farmer.workTicks = toTicks(WORK_SECONDS);
    farmer.sown.push(plot);
    moveOnFrom(state, kind);
    events.push({ type: 'planted', seat, plot });
  } else if (
    job !== 'plant' &&
    (pour(state, farmer, plot, outcome) || joinIn(state, farmer, plot, outcome))
  ) {
    farmer.workTicks = toTicks(WORK_SECONDS);
    events.push({ type: 'watered', seat, plot }, ...outcome);
  } else if (offer(state, seat, plot, events)) farmer.workTicks = toTicks(WORK_SECONDS);
  else if (plant && needlessCare === 'tickled')
    events.push({ type: 'tickled', seat, plot, kind: plant.kind });
  else {
    farmer.tendTicks = Number(plot === farmer.goal);
    events.push({ type: 'shrugged', seat });
  }
}

/** Whoever sows in turn takes her next kind once hers is planted, by her or by another. */
function moveOnFrom({ farmers, kinds }: FarmState, kind: Kind): void {
  for (const farmer of farmers) {
    if (farmerRulesOf(farmer).sowsInTurn && farmer.chosen === kind)
      farmer.chosen = kinds.at(kinds.indexOf(kind) - 1) ?? kind;
  }
}

/** Returns whether there was a thirsty plant. */
function pour(state: FarmState, farmer: Farmer, plot: number, events: FarmEvent[]): boolean {
  if (!water(state, plot, events)) return false;
  farmer.drink = { plot, tick: state.garden.ticks };
  return true;
}

/** Returns whether another farmer had only just watered the plot. Each drink earns the bonus once. */
function joinIn(state: FarmState, farmer: Farmer, plot: number, events: FarmEvent[]): boolean {
  const since = state.garden.ticks - toTicks(TOGETHER_SECONDS);
  const first = state.farmers.find(
    (other) => other !== farmer && other.drink?.plot === plot && other.drink.tick >= since,
  );
  if (!first || !state.garden.plots[plot]) return false;
  first.drink = null;
  const amount = Math.max(Math.round(rateAt(state, plot) * TOGETHER_BONUS.seconds), TOGETHER_BONUS.least);
  earn(state, amount);
  events.push({ type: 'wateredTogether', plot, amount });
  return true;
}
