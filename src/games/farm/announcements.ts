import type { FarmEvent } from './rules/events.ts';
import type { FarmState } from './rules/state.ts';
import { PLOTS } from './rules/tuning.ts';
import { creatureOf } from './rules/weather.ts';
import { KIND_WORDS } from './words.ts';

function contentsOf({ garden }: FarmState, plot: number): string {
  const plant = garden.plots[plot];
  return plant ? `${plant.water === 0 ? 'thirsty ' : ''}${KIND_WORDS[plant.kind].name}` : 'empty';
}

export function whereYouAre(state: FarmState): string {
  const { goal } = state.garden.farmer;
  return `At plot ${goal + 1} of ${PLOTS}: ${contentsOf(state, goal)}.`;
}

/** What a screen reader says of an event, if anything. With the banners, it is enough to play by. */
export function announcementFor(event: FarmEvent, state: FarmState): string | null {
  switch (event.type) {
    case 'waveStarted':
    case 'arrived':
      return whereYouAre(state);
    case 'kindChosen':
      return `${KIND_WORDS[event.kind].name} chosen.`;
    case 'planted':
      return `Planted ${contentsOf(state, event.plot)}.`;
    case 'watered':
      return 'Watered.';
    case 'bloomed':
      return `Plot ${event.plot + 1} is in bloom.`;
    case 'thirsty':
      return `Plot ${event.plot + 1} is thirsty.`;
    case 'dug':
      return `Plot ${event.plot + 1} is empty.`;
    case 'visitorLanded':
      return `A ${creatureOf(state)} is on plot ${event.plot + 1}.`;
    case 'bought':
      return `Bought. ${state.purse} sparkles left.`;
    case 'refunded':
      return `Given back. You have ${state.purse} sparkles.`;
    default:
      return null;
  }
}
