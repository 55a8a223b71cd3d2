// Each wave after the first has one guest, who waits for a farmer to offer it a flower.
import { toTicks } from '../../../sim/game.ts';
import { sum } from '../../../sim/lists.ts';
import { shuffled } from '../../../sim/random.ts';
import type { FarmEvent } from './events.ts';
import { guestOf, HABITS } from './guests.ts';
import type { Kind } from './kinds.ts';
import { farmerRulesOf, gardenRulesOf } from './modes.ts';
import { earn, rateAt } from './sparkles.ts';
import type { FarmState, Garden } from './state.ts';
import { GUESTS } from './tuning.ts';

function flowersIn({ garden: { plots } }: FarmState): number[] {
  return [...plots.keys()].filter((plot) => plots[plot]?.stage === 'flower');
}

/** The plots that a waiting guest can be offered now. A press on a thirsty flower only waters it. */
export function plotsOnOffer(state: FarmState): number[] {
  const { happening, plots } = state.garden;
  if (happening?.stage !== 'waiting') return [];
  return flowersIn(state).filter((plot) => plots[plot]?.water !== 0 && !happening.ruledOut.includes(plot));
}

/** One tick of the wave's happening. `events` are those of this tick so far. */
export function host(state: FarmState, events: FarmEvent[]): void {
  const { wave, garden } = state;
  const { happening } = garden;
  const guest = guestOf(wave);
  const { comesAt, staySeconds, wishes } = HABITS[guest];
  if (!happening) {
    const isDue = wave > 1 && garden.ticks >= toTicks(gardenRulesOf(state).waveSeconds * comesAt);
    if (isDue && flowersIn(state).length > 1) makeWish(state, 0, events);
    return;
  }
  if (happening.stage === 'gone') return;

  for (const event of events) {
    if (event.type === 'watered' || event.type === 'visitorGreeted')
      happening.tended = { plot: event.plot, tick: garden.ticks };
  }
  const isSettled = happening.stage === 'settled';
  const isDugUp = isSettled && !garden.plots[happening.plot];
  if (++happening.ticks < toTicks(isSettled ? staySeconds : GUESTS.waitSeconds) && !isDugUp) return;
  if (isSettled && happening.granted < wishes) makeWish(state, happening.granted, events);
  else {
    happening.stage = 'gone';
    events.push({ type: 'guestLeft', guest, from: isSettled ? happening.plot : null });
  }
}

function makeWish(state: FarmState, granted: number, events: FarmEvent[]): void {
  const guest = guestOf(state.wave);
  const { wish, wishes } = HABITS[guest];
  const before = state.garden.happening;
  const [hidingPlace = 0] = shuffled(state.random, flowersIn(state));
  const wanted = wish === 'kind' ? kindToWant(state, granted === wishes - 1, before?.wanted) : null;
  const isToBeGrown = wanted !== null && !state.garden.plots.some((plant) => plant?.kind === wanted);
  state.garden.happening = {
    stage: 'waiting',
    ticks: 0,
    // One who asks again sets out from its last flower.
    plot: before?.plot ?? hidingPlace,
    wanted,
    worth: isToBeGrown ? GUESTS.grownForIt : 1,
    granted,
    ruledOut: [],
    tended: null,
  };
  events.push({ type: 'guestAsked', guest, wanted, isFirst: granted === 0 });
}

/** One that is in bloom. Its last wish is for a kind that she owns and has not planted, if anyone can make room. */
function kindToWant(state: FarmState, isLast: boolean, last: Kind | null | undefined): Kind {
  const { garden, kinds, farmers, random } = state;
  const blooming = kinds.filter((kind) => flowersIn(state).some((plot) => garden.plots[plot]?.kind === kind));
  const canMakeRoom = isLast && farmers.some((farmer) => farmerRulesOf(farmer).mayDig);
  const missing = kinds.filter((kind) => canMakeRoom && !garden.plots.some((plant) => plant?.kind === kind));
  const choices = [missing, blooming.filter((kind) => kind !== last), blooming];
  return choices.flatMap((some) => shuffled(random, some))[0] ?? 'daisy';
}

/** Offers a plot's flower to the guest. Returns whether it was there to be asked. */
export function offer(state: FarmState, seat: number, plot: number, events: FarmEvent[]): boolean {
  const { happening, plots } = state.garden;
  if (!happening || !plotsOnOffer(state).includes(plot) || isForAnother(state.garden, plot)) return false;
  const guest = guestOf(state.wave);
  const { wish, giftSeconds } = HABITS[guest];
  const side = wish === 'hidden' ? Math.sign(happening.plot - plot) : 0;

  if (side !== 0 || (happening.wanted && happening.wanted !== plots[plot]?.kind)) {
    if (side !== 0) {
      happening.ruledOut = [...plots.keys()].filter(
        (each) => happening.ruledOut.includes(each) || (each - plot) * side <= 0,
      );
      happening.worth *= GUESTS.afterMiss;
    }
    events.push({ type: 'guestDeclined', guest, seat, plot, side });
    return true;
  }

  const rate = sum(flowersIn(state).map((each) => rateAt(state, each)));
  const amount = Math.max(Math.round(rate * giftSeconds * happening.worth), GUESTS.leastGift);
  Object.assign(happening, { stage: 'settled', ticks: 0, plot, granted: happening.granted + 1 });
  earn(state, amount);
  events.push({ type: 'guestSettled', guest, seat, plot, amount });
  return true;
}

/** A second tap of two, or a tap on a butterfly, was not meant for the guest. */
function isForAnother({ happening, visitor, ticks }: Garden, plot: number): boolean {
  const tended = happening?.tended;
  if (visitor?.plot === plot) return true;
  return tended?.plot === plot && ticks - tended.tick < toTicks(GUESTS.secondTapSeconds);
}
