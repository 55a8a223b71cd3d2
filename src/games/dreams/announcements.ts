import { aboutSeat } from '../../shell/seats/marks.ts';
import type { ShellWords } from '../../shell/words/index.ts';
import { nth } from '../../sim/lists.ts';
import { roomName, sectionName } from './rooms/names.ts';
import { CRACKS_TO_WIN } from './rules/boss/boss.ts';
import { piecesLeft } from './rules/boss/ring.ts';
import type { DreamEvent } from './rules/events.ts';
import { missingIn } from './rules/room/finds.ts';
import { friendOf } from './rules/room/friend-kinds.ts';
import { keysHeld } from './rules/room/progress.ts';
import { keyRoomsIn } from './rules/room/world.ts';
import type { DreamState, Player } from './rules/state.ts';
import type { DreamsWords } from './words/index.ts';

/** What a screen reader says of an event, if anything. With two players, it says whose news it is. */
export function announcementFor(
  event: DreamEvent,
  state: DreamState,
  t: DreamsWords,
  shell: ShellWords,
): string | null {
  if (event.type === 'friendPlayed') return t(`friends.${event.friend}.trick`);
  const seat = 'seat' in event ? event.seat : null;
  const words = wordsFor(t, event, state, state.players[seat ?? 0] ?? state.players[0]);
  const isNamed = seat !== null && (state.players.length > 1 || seat > 0);
  return words && isNamed ? aboutSeat(shell, seat, words) : words;
}

function wordsFor(t: DreamsWords, { type }: DreamEvent, state: DreamState, player: Player): string | null {
  const { progress, level, assists, rooms } = state;
  switch (type) {
    case 'bubbleBlown':
    case 'joined':
    case 'left':
    case 'fireflyHelped':
    case 'returned':
    case 'turnedOver':
    case 'turnedBack':
    case 'cuckooWoke':
    case 'dawnBroke':
    case 'allFeathersFound':
    case 'snoredNear':
    case 'bellsPealed':
    case 'celebrated':
    case 'bearWoke':
    case 'bearSatDown':
    case 'bearCheered':
    case 'keyAppeared':
    case 'lairOpened':
    case 'pawLanded':
      return t(`news.${type}`);
    case 'hurt':
      return assists.noDamage ? null : t('news.hurt', { count: player.hearts });
    case 'checkpoint': {
      const { id } = nth(level.room.sections, level.checkpoint);
      return t('news.checkpoint', { section: sectionName(t, level.room.name, id, level.checkpoint) });
    }
    case 'roomEntered': {
      const room = roomName(t, level.room.name);
      return room ? t('news.roomEntered', { room }) : null;
    }
    case 'starFound':
      return t('news.starFound', { count: progress.stars.length });
    case 'moonFound':
      return t('news.moonFound', { count: progress.moons.length });
    case 'feathersKept':
      return t('news.feathersKept', { count: missingIn(progress, level.id, level.room, 'feather').length });
    case 'friendWoken':
      return t(`friends.${friendOf(level.room)}.woken`);
    case 'keyFound':
      return t('news.keyFound', { count: keysHeld(state), all: keyRoomsIn(rooms).length });
    case 'padlockOpened':
      return t('news.padlockOpened', { count: progress.padlocks, all: keyRoomsIn(rooms).length });
    case 'pieceKnocked':
    case 'pieceFell':
    case 'ringMended':
      return t('news.piecesLeft', { count: piecesLeft(state) });
    case 'maskCracked':
    case 'maskBroke':
      return t('news.maskCracked', { count: progress.cracks, all: CRACKS_TO_WIN });
    default:
      return null;
  }
}
