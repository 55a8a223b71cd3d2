import { inputOf, TICKS_PER_SECOND, toTicks, type Input } from '../../../sim/game.ts';
import { pick } from './choice.ts';
import type { FarmEvent } from './events.ts';
import { work } from './farmer.ts';
import { host } from './happenings.ts';
import { payFromHome } from './home-bonus.ts';
import { farmerRulesOf, gardenRulesOf } from './modes.ts';
import { grow, payOut } from './plants.ts';
import { presentBefore } from './presents.ts';
import { spend } from './purse.ts';
import { endsSeason, nextWaveOf, noteStars } from './season.ts';
import { layOut, noteCompany, seatFarmers } from './seats.ts';
import { addKind, buy, setShopping, undoPurchase } from './shop.ts';
import { goalsReached, starsOf } from './stars.ts';
import type { Action, Command, FarmState } from './state.ts';
import { visit } from './visitors.ts';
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
  host(state, events);
  payFromHome(state, events);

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
  else if (command.type === 'countHome') state.homeFlowers = command.flowers;
  else if (command.type === 'playAgain') playAgain(state, command.wave, events);
  else if (command.type === 'pick') {
    if (pick(state, command.ware)) goOn(state, events);
  } else if (state.phase !== 'growing') leaveResults(state, events);
}

function judge(state: FarmState): FarmEvent[] {
  const { garden, wave } = state;
  const events: FarmEvent[] = [];
  for (const plot of garden.plots.keys()) payOut(state, plot, events);
  if (gardenRulesOf(state).endsWithDew) for (const plant of garden.plots) if (plant) plant.water = 1;
  state.phase = 'judged';
  payFromHome(state, events);
  noteStars(state);
  const stars = starsOf(state);
  return [...events, { type: 'waveEnded', wave, won: stars > 0, earned: garden.earned, stars }];
}

function leaveResults(state: FarmState, events: FarmEvent[]): void {
  setShopping(state, false);
  if (state.phase === 'judged' && endsSeason(state)) state.phase = 'seasonOver';
  else if (gardenRulesOf(state).newThings === 'choice') state.phase = 'choosing';
  else goOn(state, events);
}

/** To the first wave that she has not won. */
function goOn(state: FarmState, events: FarmEvent[]): void {
  const wave = nextWaveOf(state);
  const present = presentBefore(state, wave);
  startWave(state, wave, events);
  if (!present) return;
  addKind(state, present);
  events.push({ type: 'presentGiven', kind: present });
}

/** Any wave that she has won, from the results or the season's end. */
function playAgain(state: FarmState, wave: number, events: FarmEvent[]): void {
  if (state.phase !== 'judged' && state.phase !== 'seasonOver') return;
  noteStars(state);
  if (!state.stars[wave - 1]) return;
  setShopping(state, false);
  startWave(state, wave, events);
}

function startWave(state: FarmState, wave: number, events: FarmEvent[]): void {
  state.wave = wave;
  state.phase = 'growing';
  layOut(state);
  events.push({ type: 'waveStarted' });
}
