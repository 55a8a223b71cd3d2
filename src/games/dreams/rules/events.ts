import type { Point } from '../../../sim/game.ts';
import type { RoomId } from './room.ts';

/** Things that happen at a place, and need say no more than where. */
export type Happening =
  | 'jumped'
  | 'sprang'
  | 'swung'
  | 'cloudSummoned'
  | 'cloudHooked'
  /** Space with no cloud left, or with no room for one. */
  | 'emptyPuff'
  | 'cloudFading'
  | 'cloudGone'
  | 'cloudsRefilled'
  | 'hurt'
  | 'fell'
  | 'fainted'
  | 'returned'
  | 'checkpoint'
  | 'heartFound'
  | 'starFound'
  | 'keyAppeared'
  | 'keyFound'
  | 'doorEntered'
  | 'doorLocked'
  | 'gateMoved'
  | 'biscuitCracked'
  | 'biscuitCrumbled'
  | 'blockBroken'
  | 'terrorCrouched'
  | 'terrorLunged'
  | 'droneWoundUp'
  | 'shotFired'
  | 'shotBatted'
  | 'shotBurst'
  | 'enemyHit'
  | 'enemyBeaten'
  | 'bossRoared'
  | 'pawWarned'
  | 'pawStruck'
  | 'maskOpened'
  /** The pillow met the mask while it was guarded. */
  | 'maskClanged'
  | 'maskCracked'
  | 'maskBroke';

/** What happened in a tick, for sound, particles and saves to answer. */
export type DreamEvent =
  | { type: Happening; at: Point }
  | { type: 'landed'; at: Point; speed: number }
  | { type: 'roomEntered'; room: RoomId }
  | { type: 'dreamEnded'; seconds: number; stars: number };

export function happened(events: DreamEvent[], type: Happening, { x, y }: Point): void {
  events.push({ type, at: { x, y } });
}
