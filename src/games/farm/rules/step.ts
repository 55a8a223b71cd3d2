import { inputOf, TICKS_PER_SECOND, toTicks, type Input } from '../../../sim/game.ts';
import { pick } from './choice.ts';
import type { FarmEvent } from './events.ts';
import { work } from './farmer.ts';
import { farmerRulesOf, gardenRulesOf } from './modes.ts';
import { grow, payOut } from './plants.ts';
import { spend } from './purse.ts';
import { layOut, noteCompany, seatFarmers } from './seats.ts';
import { buy, setShopping, undoPurchase } from './shop.ts';
import { goalsReached, starsOf } from './stars.ts';
import type { Action, Command, FarmState } from './state.ts';
import { visit } from './visitors.ts';
import { SEASON_WAVES } from './waves.ts';
import { isDusk, isRaining } from './weather.ts';

/** One tick of Flower Farm. */
export function step(state: FarmState, inputs: readonly Input<Action, Command>[]): FarmEvent[] {
  const events: FarmEvent[] = [];
  // The press that leaves a screen must not also plant a seed.
  const wasGardening = isGardening(state);
  for (const { commands } of inputs) for (const command of commands) obey(state, command, events);
  const isShopAsked = state.farmers.some(
    (farmer, seat) => farmerRulesOf(farmer).mayShop && inputOf(inputs, seat).pressed.includes('shop'),
  );
  if (wasGardening && isShopAsked) setShopping(state, true);
  if (!wasGardening || !isGardening(state)) return events;

  const { garden } = state;
  const before = {
    stars: goalsReached(state),
    isDusk: isDusk(state),
    isRaining: isRaining(state),
  };
  garden.ticks += 1;
  noteCompany(state);
  for (const [seat, farmer] of state.farmers.entries()) work(state, farmer, inputOf(inputs, seat), events);
  grow(state, events);
  visit(state, events);

  const { waveSeconds, countdownSeconds } = gardenRulesOf(state);
  const secondsLeft = waveSeconds - garden.ticks / TICKS_PER_SECOND;
  if (garden.ticks >= toTicks(waveSeconds)) return [...events, ...judge(state)];

  const stars = goalsReached(state);
  if (stars > before.stars) events.push({ type: 'starEarned', stars });
  if (isDusk(state) && !before.isDusk) events.push({ type: 'duskFell' });
  if (isRaining(state) && !before.isRaining) events.push({ type: 'rainBegan' });
  if (Number.isInteger(secondsLeft) && secondsLeft <= countdownSeconds)
    events.push({ type: 'countdown', secondsLeft });
  return events;
}

function isGardening({ phase, isShopping }: FarmState): boolean {
  return phase === 'growing' && !isShopping;
}

function obey(state: FarmState, command: Command, events: FarmEvent[]): void {
  if (command.type === 'seat') events.push(...seatFarmers(state, command.seats));
  else if (command.type === 'toggleShop') setShopping(state, !state.isShopping);
  else if (command.type === 'buyKind') buy(state, command.kind, events);
  else if (command.type === 'buyTool') buy(state, command.tool, events);
  else if (command.type === 'undoPurchase') undoPurchase(state, events);
  else if (command.type === 'spend') spend(state, command.amount);
  else if (command.type === 'pick') {
    if (pick(state, command.ware)) startWave(state, events);
  } else if (state.phase !== 'growing') leaveResults(state, events);
}

function judge(state: FarmState): FarmEvent[] {
  const { garden, wave } = state;
  const events: FarmEvent[] = [];
  for (const plot of garden.plots.keys()) payOut(state, plot, events);
  if (gardenRulesOf(state).endsWithDew) for (const plant of garden.plots) if (plant) plant.water = 1;
  const stars = starsOf(state);
  if (stars > 0 && wave <= SEASON_WAVES) state.stars.push(stars);
  state.phase = 'judged';
  return [...events, { type: 'waveEnded', wave, won: stars > 0, earned: garden.earned, stars }];
}

function leaveResults(state: FarmState, events: FarmEvent[]): void {
  setShopping(state, false);
  if (starsOf(state) > 0 && state.wave === SEASON_WAVES && state.phase === 'judged')
    state.phase = 'seasonOver';
  else if (gardenRulesOf(state).newThings === 'choice') state.phase = 'choosing';
  else startWave(state, events);
}

/** The next wave, or the same one again if it was lost. */
function startWave(state: FarmState, events: FarmEvent[]): void {
  if (starsOf(state) > 0) state.wave += 1;
  state.phase = 'growing';
  layOut(state);
  events.push({ type: 'waveStarted' });
}
