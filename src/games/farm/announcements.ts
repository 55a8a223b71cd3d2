import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import { GUEST_WORDS, KIND_WORDS } from './names.ts';
import type { FarmEvent } from './rules/events.ts';
import type { FarmState } from './rules/state.ts';
import { PLOTS } from './rules/tuning.ts';
import { creatureOf } from './rules/weather.ts';

const HINTS = ['Not here. Try further left.', 'Not that flower.', 'Not here. Try further right.'];

function contentsOf({ garden }: FarmState, plot: number): string {
  const plant = garden.plots[plot];
  return plant ? `${plant.water === 0 ? 'thirsty ' : ''}${KIND_WORDS[plant.kind].name}` : 'empty';
}

/** With two farmers, words about one of them say which. */
function about(seat: number, words: string, { farmers }: FarmState, shell: ShellWords): string {
  return farmers.length > 1 ? aboutSeat(shell, seat, words) : words;
}

function whereIs(plot: number, state: FarmState): string {
  return `At plot ${plot + 1} of ${PLOTS}: ${contentsOf(state, plot)}.`;
}

export function whereEveryoneIs(state: FarmState, shell: ShellWords): string {
  return state.farmers.map(({ goal }, seat) => about(seat, whereIs(goal, state), state, shell)).join(' ');
}

/** What a screen reader says of an event, if anything. With the banners, it is enough to play by. */
export function announcementFor(event: FarmEvent, state: FarmState, shell: ShellWords): string | null {
  const words = wordsFor(event, state, shell);
  return words && 'seat' in event ? about(event.seat, words, state, shell) : words;
}

function wordsFor(event: FarmEvent, state: FarmState, shell: ShellWords): string | null {
  switch (event.type) {
    case 'waveStarted':
      return whereEveryoneIs(state, shell);
    case 'joined':
      return whereIs(state.farmers[event.seat]?.goal ?? 0, state);
    case 'arrived':
      return whereIs(event.plot, state);
    case 'kindChosen':
      return `${KIND_WORDS[event.kind].name} chosen.`;
    case 'planted':
      return `Planted ${contentsOf(state, event.plot)}.`;
    case 'watered':
      return 'Watered.';
    case 'wateredTogether':
      return `Together! ${event.amount} extra sparkles.`;
    case 'bloomed':
      return `Plot ${event.plot + 1} is in bloom.`;
    case 'thirsty':
      return `Plot ${event.plot + 1} is thirsty.`;
    case 'dug':
      return `Plot ${event.plot + 1} is empty.`;
    case 'visitorLanded':
      return `A ${creatureOf(state)} is on plot ${event.plot + 1}.`;
    case 'guestAsked':
      return event.wanted
        ? `Wanted: ${KIND_WORDS[event.wanted].name}. Tend one that is not thirsty.`
        : 'To pick a flower, tend it while it is not thirsty.';
    case 'guestDeclined':
      return HINTS[event.side + 1] ?? null;
    case 'guestSettled':
      return `${GUEST_WORDS[event.guest].thanks} ${event.amount} extra sparkles.`;
    case 'guestLeft':
      return 'Your guest waves goodbye.';
    case 'bought':
      return `Bought. ${state.purse} sparkles left.`;
    case 'refunded':
      return `Given back. You have ${state.purse} sparkles.`;
    default:
      return null;
  }
}
