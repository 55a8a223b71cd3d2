import type { DreamEvent } from './rules/events.ts';
import type { DreamState } from './rules/state.ts';

/** What a screen reader says of an event, if anything. */
export function announcementFor(
  { type }: DreamEvent,
  { player, progress, level, assists }: DreamState,
): string | null {
  switch (type) {
    case 'hurt':
      return assists.noDamage ? null : `Ouch! Hearts left: ${player.hearts}.`;
    case 'returned':
      return 'Back at the checkpoint.';
    case 'checkpoint':
      return `Checkpoint: ${level.room.sections[level.checkpoint]?.name}.`;
    case 'roomEntered':
      return `${level.room.name}.`;
    case 'starFound':
      return `A star! You have ${progress.stars.length}.`;
    case 'keyAppeared':
      return 'The key has appeared.';
    case 'keyFound':
      return `A key! You have ${progress.keys.length} of 3.`;
    case 'padlockOpened':
      return `A padlock opens: ${progress.padlocks} of 3.`;
    case 'lairOpened':
      return 'Lunafur’s door is open.';
    case 'maskCracked':
    case 'maskBroke':
      return `The mask cracks: ${progress.cracks} of 3.`;
    default:
      return null;
  }
}
