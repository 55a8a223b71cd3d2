import { parseRoom } from '../rules/room/parse-room.ts';
import type { Room, RoomId } from '../rules/room/room.ts';
import fight from './fight.txt?raw';
import gaps from './gaps.txt?raw';
import hub from './hub.txt?raw';
import lair from './lair.txt?raw';
import tower from './tower.txt?raw';

/** Read when a dream starts rather than on import, so that a mistake reaches the error screen. */
export function readRooms(): Record<RoomId, Room> {
  return {
    hub: parseRoom('hub.txt', hub),
    gaps: parseRoom('gaps.txt', gaps),
    tower: parseRoom('tower.txt', tower),
    fight: parseRoom('fight.txt', fight),
    lair: parseRoom('lair.txt', lair),
  };
}
