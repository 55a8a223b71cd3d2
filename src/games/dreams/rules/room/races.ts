import { distance } from '../../../../sim/box.ts';
import type { DreamState } from '../state.ts';
import { TILE } from '../tuning.ts';
import { hasKey } from './progress.ts';
import { doorsIn, HUB, type RoomId, type Rooms } from './room.ts';
import { hasRoom, isTrial, roomOf } from './world.ts';

// Which rooms can be raced. A race itself is a trial.

const DOORSTEP = 3 * TILE;

/** Any room that one player can cross to a way home. */
export function isRace(rooms: Rooms, id: RoomId): boolean {
  if (id === HUB || !hasRoom(rooms, id)) return false;
  const room = roomOf(rooms, id);
  return room.players === 1 && doorsIn(room).some(({ leadsTo }) => leadsTo === HUB);
}

/** Its key is won, or it has been played to its end. */
function mayRace(state: DreamState, id: RoomId): boolean {
  const { rooms, progress } = state;
  return (hasKey(progress, id) || progress.ended.includes(id)) && !isTrial(state) && isRace(rooms, id);
}

/** The race on offer where the first player is: this room's, or that of the door that he is at. */
export function raceAt(state: DreamState): RoomId | null {
  const { level, players, asking } = state;
  const id =
    asking ??
    doorsIn(level.room).find((door) => door.leadsTo !== HUB && distance(door, players[0]) < DOORSTEP)
      ?.leadsTo ??
    level.id;
  return mayRace(state, id) ? id : null;
}
