import { welcomeAnimal } from './arrivals.ts';
import { growBuds, lift, plant, replant, water } from './beds.ts';
import { mark, move, place, putAway } from './decorations.ts';
import type { HomeEvent } from './events.ts';
import type { Flower } from './flowers.ts';
import type { Decoration, Good } from './goods.ts';
import type { Home, Spot } from './home.ts';
import { wear } from './looks.ts';
import { buy, giveBack } from './stall.ts';
import { beginDay, openSurprise } from './surprises.ts';

/** All that can be done at home. The last three are sent by the passing of time, and not by her. */
export type HomeCommand =
  | { type: 'plant'; flower: Flower; bed: number }
  | { type: 'replant'; from: number; bed: number }
  | { type: 'lift'; bed: number }
  | { type: 'water'; bed: number }
  | { type: 'place'; decoration: Decoration; spot: Spot }
  | { type: 'move'; id: number; spot: Spot }
  | { type: 'putAway'; id: number }
  | { type: 'mark'; decoration: Decoration }
  | { type: 'wear'; good: Good }
  | { type: 'buy'; good: Good }
  | { type: 'giveBack'; good: Good; instead: Good | null }
  | { type: 'openSurprise' }
  | { type: 'beginDay'; day: number }
  | { type: 'growBuds' }
  | { type: 'welcomeAnimal' };

/** Changes the home, and returns what happened. What cannot be done, as after another tab's change, does nothing. */
export function obey(home: Home, command: HomeCommand): HomeEvent[] {
  const events: HomeEvent[] = [];
  if (command.type === 'plant') plant(home, command.flower, command.bed, events);
  else if (command.type === 'replant') replant(home, command.from, command.bed, events);
  else if (command.type === 'lift') lift(home, command.bed, events);
  else if (command.type === 'water') water(home, command.bed, events);
  else if (command.type === 'place') place(home, command.decoration, command.spot, events);
  else if (command.type === 'move') move(home, command.id, command.spot, events);
  else if (command.type === 'putAway') putAway(home, command.id, events);
  else if (command.type === 'mark') mark(home, command.decoration, events);
  else if (command.type === 'wear') wear(home, command.good, events);
  else if (command.type === 'buy') buy(home, command.good, events);
  else if (command.type === 'giveBack') giveBack(home, command.good, command.instead, events);
  else if (command.type === 'openSurprise') openSurprise(home, events);
  else if (command.type === 'beginDay') beginDay(home, command.day);
  else if (command.type === 'growBuds') growBuds(home, events);
  else welcomeAnimal(home, events);
  if (events.length > 0) home.changes += 1;
  return events;
}
