import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import type { FarmEvent } from './rules/events.ts';
import type { FarmState } from './rules/state.ts';
import { PLOTS } from './rules/tuning.ts';
import { creatureOf } from './rules/weather.ts';
import type { FarmWords } from './words/index.ts';

const HINTS = ['announcements.tryLeft', 'announcements.notThat', 'announcements.tryRight'] as const;

/** With two farmers, words about one of them say which. */
function about(seat: number, words: string, { farmers }: FarmState, shell: ShellWords): string {
  return farmers.length > 1 ? aboutSeat(shell, seat, words) : words;
}

function whereIs(plot: number, { garden }: FarmState, t: FarmWords): string {
  const plant = garden.plots[plot];
  const place = { plot: plot + 1, plots: PLOTS };
  if (!plant) return t('announcements.at.empty', place);
  const flower = t(`kinds.${plant.kind}.name`);
  return t(plant.water === 0 ? 'announcements.at.thirsty' : 'announcements.at.planted', { ...place, flower });
}

export function whereEveryoneIs(state: FarmState, t: FarmWords, shell: ShellWords): string {
  return state.farmers.map(({ goal }, seat) => about(seat, whereIs(goal, state, t), state, shell)).join(' ');
}

/** What a screen reader says of an event, if anything. With the banners, it is enough to play by. */
export function announcementFor(
  event: FarmEvent,
  state: FarmState,
  t: FarmWords,
  shell: ShellWords,
): string | null {
  if (event.type === 'waveStarted') return whereEveryoneIs(state, t, shell);
  const words = wordsFor(event, state, t);
  return words && 'seat' in event ? about(event.seat, words, state, shell) : words;
}

function wordsFor(event: FarmEvent, state: FarmState, t: FarmWords): string | null {
  switch (event.type) {
    case 'joined':
      return whereIs(state.farmers[event.seat]?.goal ?? 0, state, t);
    case 'arrived':
      return whereIs(event.plot, state, t);
    case 'kindChosen':
      return t('announcements.chosen', { flower: t(`kinds.${event.kind}.name`) });
    case 'planted': {
      const plant = state.garden.plots[event.plot];
      return plant ? t('announcements.planted', { flower: t(`kinds.${plant.kind}.name`) }) : null;
    }
    case 'watered':
      return t('announcements.watered');
    case 'wateredTogether':
      return `${t('announcements.together')} ${t('announcements.extra', { amount: event.amount })}`;
    case 'bloomed':
      return t('announcements.bloomed', { plot: event.plot + 1 });
    case 'thirsty':
      return t('announcements.thirsty', { plot: event.plot + 1 });
    case 'dug':
      return t('announcements.dug', { plot: event.plot + 1 });
    case 'visitorLanded':
      return t(`announcements.landed.${creatureOf(state)}`, { plot: event.plot + 1 });
    case 'guestAsked':
      return event.wanted
        ? t('announcements.wanted', { flower: t(`kinds.${event.wanted}.name`) })
        : t('announcements.howToPick');
    case 'guestDeclined':
      return t(HINTS[event.side + 1] ?? 'announcements.notThat');
    case 'guestSettled':
      return `${t(`guests.${event.guest}.thanks`)} ${t('announcements.extra', { amount: event.amount })}`;
    case 'guestLeft':
      return t('announcements.guestLeft');
    case 'bought':
      return t('announcements.bought', { purse: state.purse });
    case 'refunded':
      return t('announcements.refunded', { purse: state.purse });
    default:
      return null;
  }
}
