import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState } from '../state.ts';
import { nearestTo } from '../together/partners.ts';
import { TILE, UNLOCK_SECONDS } from '../tuning.ts';
import { keysHeld } from './progress.ts';
import { doorsIn, floorOf, type Door, type Room, type RoomId } from './room.ts';
import { hasRoom, isTrial, keyRoomsIn, roomOf } from './world.ts';

/** From this near the foot of a locked door, its padlocks are in sight on any screen. */
const SIGHT = { x: 4 * TILE, y: TILE };

export function padlockedDoorIn(room: Room): Door | undefined {
  return doorsIn(room).find(({ needsKeys }) => needsKeys);
}

export function isLocked(state: DreamState, door: Door): boolean {
  const lacksKeys = keysHeld(state) < keyRoomsIn(state.rooms).length;
  // A trial's way out waits for its key and its Lunafur, if it has them.
  if (isTrial(state)) return lacksKeys || state.level.boss !== null;
  return (
    needsMorePlayers(state, door.leadsTo) || needsMoreStars(state, door) || (door.needsKeys && lacksKeys)
  );
}

export function needsMoreStars({ progress }: Pick<DreamState, 'progress'>, door: Door): boolean {
  return progress.stars.length < door.starsNeeded;
}

export function needsMorePlayers({ rooms, players }: DreamState, id: RoomId): boolean {
  return hasRoom(rooms, id) && roomOf(rooms, id).players > players.length;
}

/** Whether he holds a key that this door has not had yet. */
export function isUnlocking(state: DreamState, door: Door): boolean {
  return door.needsKeys && state.progress.padlocks < keysHeld(state);
}

/** When he comes near, each new key in turn flies to its padlock, which then stays open. */
export function turnKeys(state: DreamState, events: DreamEvent[]): void {
  const { level, progress } = state;
  const door = padlockedDoorIn(level.room);
  if (!door || !isUnlocking(state, door)) return;

  if (level.unlocking === 0) {
    const { x, y } = floorOf(door);
    const player = nearestTo(state, { x, y });
    if (Math.abs(player.x - x) > SIGHT.x || Math.abs(player.y - y) > SIGHT.y) return;
    happened(events, 'keyFlew', door);
  }
  if (++level.unlocking < toTicks(UNLOCK_SECONDS)) return;
  level.unlocking = 0;
  progress.padlocks += 1;
  const isLast = progress.padlocks === keyRoomsIn(state.rooms).length;
  happened(events, isLast ? 'lairOpened' : 'padlockOpened', door);
}
