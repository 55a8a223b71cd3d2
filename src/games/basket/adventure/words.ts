import type { ShellWords } from '../../../shell/words/index.ts';
import { announcementFor as classicAnnouncementFor } from '../announcements.ts';
import type { Looks } from './lands/land.ts';
import { isClassic, type AdventureEvent } from './rules/events.ts';
import type { Goal } from './rules/script.ts';
import type { AdventureState } from './rules/state.ts';

/** What a goal asks for, to be read aloud beside its picture. */
export function goalWords(goal: Goal, looks: Looks): string {
  switch (goal.kind) {
    case 'gather':
      return 'Catch lots of treats!';
    case 'only':
      return `Catch only the ${looks[goal.look]?.name}!`;
    case 'orders':
      return 'Catch what is on the card!';
    case 'trails':
      return 'Catch every treat on the ribbon!';
    case 'eggs':
      return 'Carry the egg to the nest!';
    case 'spotlight':
      return 'Stay in the light!';
    case 'duel':
      return `Catch every ${looks[goal.look]?.name}!`;
  }
}

const BOON_WORDS = { magnet: 'Magnet!', wide: 'Wide basket!' };

/** What a screen reader says of an event, if anything. */
export function announcementFor(
  event: AdventureEvent,
  state: AdventureState,
  looks: Looks,
  shell: ShellWords,
): string | null {
  if (isClassic(event)) return state.lives > 0 ? classicAnnouncementFor(event, state, shell) : null;
  const { lacking } = state.progress;
  switch (event.type) {
    case 'spellBegan':
      return lacking.length > 0 ? `Order: ${lacking.map((look) => looks[look]?.name).join(', ')}.` : null;
    case 'boonBegan':
      return BOON_WORDS[event.boon];
    case 'showerBegan':
      return 'A shower of treats!';
    case 'eggLost':
      return 'The egg hopped out.';
    case 'starWon':
      return `Stars: ${event.stars} of 3.`;
    default:
      return null;
  }
}
