import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState } from '../state.ts';
import { TILE, UNLOCK_SECONDS } from '../tuning.ts';
import { doorTo, floorOf, KEY_ROOMS, type Marker } from './room.ts';

/** From this near the foot of Lunafur's door, its padlocks are in sight on any screen. */
const SIGHT = { x: 4 * TILE, y: TILE };

export function isLocked({ progress }: DreamState, door: Marker): boolean {
  return door.kind === 'lair' && progress.keys.length < KEY_ROOMS.length;
}

/** Whether he holds a key that this door has not had yet. */
export function isUnlocking({ progress }: DreamState, door: Marker): boolean {
  return door.kind === 'lair' && progress.padlocks < progress.keys.length;
}

/** When he comes near, each new key in turn flies to its padlock, which then stays open. */
export function turnKeys(state: DreamState, events: DreamEvent[]): void {
  const { level, player, progress } = state;
  const door = doorTo(level.room, 'lair');
  if (!door || !isUnlocking(state, door)) return;

  if (level.unlocking === 0) {
    const { x, y } = floorOf(door);
    if (Math.abs(player.x - x) > SIGHT.x || Math.abs(player.y - y) > SIGHT.y) return;
    happened(events, 'keyFlew', door);
  }
  if (++level.unlocking < toTicks(UNLOCK_SECONDS)) return;
  level.unlocking = 0;
  progress.padlocks += 1;
  happened(events, progress.padlocks < KEY_ROOMS.length ? 'padlockOpened' : 'lairOpened', door);
}
