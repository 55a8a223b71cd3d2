import { nameOfAnimal, nameOfFlower, nameOfGood } from './names.ts';
import type { HomeEvent, Surprise } from './rules/events.ts';
import type { Home } from './rules/home.ts';
import { whereIs } from './whereabouts.ts';

function contentsOf(surprise: Surprise): string {
  if (surprise.type === 'shower') return 'A shower for all your flowers!';
  const names = surprise.type === 'good' ? [nameOfGood(surprise.good)] : surprise.flowers.map(nameOfFlower);
  return `For you: ${names.join(', ')}!`;
}

/** What a screen reader says of an event. News is shown and read aloud in the same words. */
export function announcementFor(event: HomeEvent, home: Home): string | null {
  switch (event.type) {
    case 'planted':
    case 'replanted':
      return `Bed ${event.bed + 1}: ${nameOfFlower(event.flower)} planted.`;
    case 'lifted':
      return `Back in the basket: ${nameOfFlower(event.flower)}.`;
    case 'watered':
      return `Bed ${event.bed + 1} watered.`;
    case 'budded':
      return `A bud is growing between beds ${event.bed + 1} and ${event.bed + 2}.`;
    case 'crossed':
      return event.isNew
        ? `A new flower: ${nameOfFlower(event.cross)}!`
        : `One more: ${nameOfFlower(event.cross)}!`;
    case 'placed':
    case 'moved':
      return `${nameOfGood(event.placed.decoration)}: ${whereIs(event.placed, home, event.placed.id)}.`;
    case 'putAway':
      return `Back in the basket: ${nameOfGood(event.placed.decoration)}.`;
    case 'bought':
      return `Bought: ${nameOfGood(event.good)}.`;
    case 'refunded':
      return `Given back: ${nameOfGood(event.good)}.`;
    case 'animalCame':
      return `A new friend: ${nameOfAnimal(event.animal)}!`;
    case 'surpriseOpened':
      return contentsOf(event.surprise);
    case 'tapped':
      return event.thing.type === 'decoration'
        ? `Chosen, to move or put away: ${nameOfGood(event.thing.decoration)}.`
        : null;
    // The button that was pressed says these itself.
    case 'marked':
    case 'dressed':
      return null;
  }
}
