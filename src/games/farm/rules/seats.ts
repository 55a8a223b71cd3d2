import type { Seat } from '../../../sim/game.ts';
import type { FarmEvent } from './events.ts';
import { gardenRulesOf } from './modes.ts';
import { goalsNow } from './stars.ts';
import { createFarmer, createGarden, startingPlot, type FarmState } from './state.ts';
import { PLOTS } from './tuning.ts';

/** Gives each seat a farmer at her own level. One who joins comes in at the end of the row. */
export function seatFarmers(state: FarmState, seats: readonly Seat[]): FarmEvent[] {
  const before = state.farmers;
  const chosen = before[0]?.chosen ?? 'daisy';
  const freePlot = before[0]?.goal === PLOTS - 1 ? PLOTS - 2 : PLOTS - 1;
  state.farmers = seats.map(({ isGentle }, seat) => {
    const mode = isGentle ? 'gentle' : 'ordinary';
    return Object.assign(before[seat] ?? createFarmer({ mode, chosen }, freePlot), { mode });
  });

  if (seats.length === before.length || state.phase !== 'growing') return [];
  if (state.garden.ticks === 0) layOut(state);
  else scaleGoals(state, effortOf(state, seats.length) / effortOf(state, before.length));
  return [
    seats.length > before.length
      ? { type: 'joined', seat: before.length }
      : { type: 'left', seat: seats.length },
  ];
}

/** Empty plots, with every farmer at her place, and goals for as many as there are. */
export function layOut(state: FarmState): void {
  const { length } = state.farmers;
  state.garden = createGarden();
  state.farmers = state.farmers.map((farmer, seat) => createFarmer(farmer, startingPlot(seat, length)));
  scaleGoals(state, effortOf(state, length));
}

/** Marks the wave and the garden as played by two, once a second farmer has really been at work in them. */
export function noteCompany(state: FarmState): void {
  if (state.farmers.length === 1) return;
  state.isShared = true;
  state.garden.players = 2;
}

function effortOf(state: FarmState, farmers: number): number {
  return farmers > 1 ? gardenRulesOf(state).goalsForTwo : 1;
}

/** Only what is still to be earned is scaled, so a star that is won stays won, and no other is given. */
function scaleGoals(state: FarmState, factor: number): void {
  const { earned, raises } = state.garden;
  for (const [star, goal] of goalsNow(state).entries()) {
    const toGo = Math.max(goal - earned, 0);
    raises[star] = Math.max((raises[star] ?? 0) + Math.round(toGo * factor) - toGo, 0);
  }
}
