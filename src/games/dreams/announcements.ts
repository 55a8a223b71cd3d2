import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import { FRIEND_NEWS } from './friend-news.ts';
import { CRACKS_TO_WIN } from './rules/boss/boss.ts';
import { piecesLeft } from './rules/boss/ring.ts';
import type { DreamEvent } from './rules/events.ts';
import { missingIn } from './rules/room/finds.ts';
import { friendOf } from './rules/room/friend-kinds.ts';
import { keysHeld } from './rules/room/progress.ts';
import { keyRoomsIn } from './rules/room/world.ts';
import type { DreamState, Player } from './rules/state.ts';

/** What a screen reader says of an event, if anything. With two players, it says whose news it is. */
export function announcementFor(event: DreamEvent, state: DreamState, shell: ShellWords): string | null {
  if (event.type === 'friendPlayed') return FRIEND_NEWS[event.friend].trick;
  const seat = 'seat' in event ? event.seat : null;
  const words = wordsFor(event, state, state.players[seat ?? 0] ?? state.players[0]);
  const isNamed = seat !== null && (state.players.length > 1 || seat > 0);
  return words && isNamed ? aboutSeat(shell, seat, words) : words;
}

function wordsFor({ type }: DreamEvent, state: DreamState, player: Player): string | null {
  const { progress, level, assists, rooms } = state;
  switch (type) {
    case 'hurt':
      return assists.noDamage ? null : `Ouch! Hearts left: ${player.hearts}.`;
    case 'bubbleBlown':
      return 'A bubble carries you.';
    case 'joined':
      return 'P.J.’s sister joins the dream.';
    case 'left':
      return 'P.J.’s sister leaves the dream.';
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
    case 'turnedOver':
      return 'The room is upside down.';
    case 'turnedBack':
      return 'The room is the right way up.';
    case 'cuckooWoke':
      return 'The clock begins to strike. Each stroke turns the room over.';
    case 'dawnBroke':
      return 'The great bell rings, and the sun comes up!';
    case 'moonFound':
      return `A moon! You have ${progress.moons.length}.`;
    case 'feathersKept':
      return `Feathers left here: ${missingIn(progress, level.id, level.room, 'feather').length}.`;
    case 'allFeathersFound':
      return 'That is every feather here!';
    case 'snoredNear':
      return 'Someone is snoring nearby.';
    case 'friendWoken':
      return FRIEND_NEWS[friendOf(level.room)].woken;
    case 'bellsPealed':
      return 'The bells ring, and the gate opens.';
    case 'celebrated':
      return 'Fireworks! You did it together. The way home is open.';
    case 'bearWoke':
      return 'The Little Bear wakes, and wants your light. Run!';
    case 'bearSatDown':
      return 'The Little Bear sits down in its den.';
    case 'bearCheered':
      return 'The Little Bear is happy, and its stars light up the night.';
    case 'keyAppeared':
      return 'The key has appeared.';
    case 'keyFound':
      return `A key! You have ${keysHeld(state)} of ${keyRoomsIn(rooms).length}.`;
    case 'padlockOpened':
      return `A padlock opens: ${progress.padlocks} of ${keyRoomsIn(rooms).length}.`;
    case 'lairOpened':
      return 'Lunafur’s door is open.';
    case 'pawLanded':
      return 'Her paw is down.';
    case 'pieceKnocked':
    case 'pieceFell':
    case 'ringMended':
      return `Pieces left in her ring: ${piecesLeft(state)}.`;
    case 'maskCracked':
    case 'maskBroke':
      return `The mask cracks: ${progress.cracks} of ${CRACKS_TO_WIN}.`;
    default:
      return null;
  }
}
