import { CRACKS_TO_WIN } from './rules/boss/boss.ts';
import type { DreamEvent } from './rules/events.ts';
import { keysHeld } from './rules/room/progress.ts';
import { keyRoomsIn } from './rules/room/world.ts';
import type { DreamState } from './rules/state.ts';

/** What a screen reader says of an event, if anything. */
export function announcementFor({ type }: DreamEvent, state: DreamState): string | null {
  const {
    players: [player],
    progress,
    level,
    assists,
    rooms,
  } = state;
  switch (type) {
    case 'hurt':
      return assists.noDamage ? null : `Ouch! Hearts left: ${player.hearts}.`;
    case 'bubbleBlown':
      return 'A bubble carries you.';
    case 'fireflyHelped':
      return 'The firefly helps.';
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
      return `A key! You have ${keysHeld(state)} of ${keyRoomsIn(rooms).length}.`;
    case 'padlockOpened':
      return `A padlock opens: ${progress.padlocks} of ${keyRoomsIn(rooms).length}.`;
    case 'lairOpened':
      return 'Lunafur’s door is open.';
    case 'maskCracked':
    case 'maskBroke':
      return `The mask cracks: ${progress.cracks} of ${CRACKS_TO_WIN}.`;
    default:
      return null;
  }
}
