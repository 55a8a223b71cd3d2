import { parseRoom } from './parse-room.ts';
import type { Room, RoomId } from './room.ts';
import fight from './rooms/fight.txt?raw';
import gaps from './rooms/gaps.txt?raw';
import hub from './rooms/hub.txt?raw';
import lair from './rooms/lair.txt?raw';
import tower from './rooms/tower.txt?raw';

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
