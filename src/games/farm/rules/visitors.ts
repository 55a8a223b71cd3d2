import { toTicks } from '../../../sim/game.ts';
import { between, shuffled } from '../../../sim/random.ts';
import type { FarmEvent } from './events.ts';
import { TULIP_GIFT } from './kinds.ts';
import { earn, rateAt } from './sparkles.ts';
import type { FarmState } from './state.ts';
import {
  GIFT_SECONDS,
  LULL_SECONDS,
  SECONDS_BETWEEN_VISITORS,
  VISITOR_FLIGHT_SECONDS,
  VISITOR_STAY_SECONDS,
} from './tuning.ts';
import { climateOf } from './weather.ts';

/** A farmer greets a visitor by coming this near, in plots. Walking past will do. */
const GREETING_DISTANCE = 0.25;

/** One tick of butterflies or fireflies: each settles on a flower, and has a gift if a farmer comes by. */
export function visit(state: FarmState, events: FarmEvent[]): void {
  const { garden } = state;
  const { visitor, plots } = garden;
  if (!visitor) {
    const isBusy = plots.some((plant) => !plant || plant.water === 0);
    if (isBusy && !climateOf(state).hasVisitors)
      garden.nextVisitorTick = garden.ticks + toTicks(LULL_SECONDS);
    if (garden.ticks >= garden.nextVisitorTick) invite(state);
    return;
  }

  const { plot } = visitor;
  const ticksLanded = ++visitor.ticks - toTicks(VISITOR_FLIGHT_SECONDS);
  const flower = plots[plot];
  const seat = state.farmers.findIndex(({ x }) => Math.abs(x - plot) <= GREETING_DISTANCE);
  if (ticksLanded === 0) events.push({ type: 'visitorLanded', plot });
  if (flower?.stage !== 'flower' || ticksLanded >= toTicks(VISITOR_STAY_SECONDS)) seeOff(state);
  else if (ticksLanded > 0 && seat >= 0) {
    const amount = Math.round(
      rateAt(state, plot) * GIFT_SECONDS * (flower.kind === 'tulip' ? TULIP_GIFT : 1),
    );
    earn(state, amount);
    events.push({ type: 'visitorGreeted', seat, plot, amount });
    seeOff(state);
  }
}

function invite({ garden, farmers, random }: FarmState): void {
  const flowers = [...garden.plots.keys()].filter(
    (plot) => garden.plots[plot]?.stage === 'flower' && farmers.every(({ goal }) => goal !== plot),
  );
  const [plot] = shuffled(random, flowers);
  if (plot !== undefined) garden.visitor = { plot, ticks: 0 };
}

function seeOff({ garden, random }: FarmState): void {
  garden.visitor = null;
  garden.nextVisitorTick = garden.ticks + toTicks(between(random, ...SECONDS_BETWEEN_VISITORS));
}
