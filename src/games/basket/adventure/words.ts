import type { ShellWords } from '../../../shell/words/index.ts';
import { announcementFor as classicAnnouncementFor } from '../announcements.ts';
import type { BasketWords } from '../words/index.ts';
import type { Looks } from './lands/land.ts';
import { isClassic, type AdventureEvent } from './rules/events.ts';
import type { Goal } from './rules/script.ts';
import type { AdventureState } from './rules/state.ts';

/** What a goal asks for, to be read aloud beside its picture. */
export function goalWords(t: BasketWords, goal: Goal): string {
  return 'look' in goal ? t(`goals.${goal.kind}`, { look: goal.look }) : t(`goals.${goal.kind}`);
}

export function treatName(t: BasketWords, looks: Looks, look: string): string {
  const name = looks[look]?.name;
  if (!name) throw new Error(`An order asks for ${look}, which has no name.`);
  return t(`treats.${name}`);
}

/** What a screen reader says of an event, if anything. */
export function announcementFor(
  event: AdventureEvent,
  state: AdventureState,
  looks: Looks,
  t: BasketWords,
  shell: ShellWords,
): string | null {
  if (isClassic(event)) return state.lives > 0 ? classicAnnouncementFor(event, state, t, shell) : null;
  const { lacking } = state.progress;
  switch (event.type) {
    case 'spellBegan':
      return lacking.length > 0
        ? t('stop.order', { treats: lacking.map((look) => treatName(t, looks, look)).join(', ') })
        : null;
    case 'boonBegan':
      return t(`stop.${event.boon}`);
    case 'showerBegan':
      return t('stop.shower');
    case 'eggLost':
      return t('stop.eggLost');
    case 'starWon':
      return t('stop.stars', { stars: event.stars });
    default:
      return null;
  }
}
