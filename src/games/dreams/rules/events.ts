import type { Point } from '../../../sim/game.ts';
import type { Gate, RoomId } from './room/room.ts';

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
  /** What would have hurt, to a player with no hearts. */
  | 'bumped'
  | 'bubbleBlown'
  | 'bubblePopped'
  | 'fireflyCalled'
  | 'fireflySetOff'
  | 'fireflyHelped'
  | 'fell'
  | 'fainted'
  | 'returned'
  | 'checkpoint'
  | 'heartFound'
  | 'starFound'
  | 'keyAppeared'
  | 'keyFound'
  | 'doorAsked'
  | 'doorEntered'
  | 'doorLocked'
  | 'keyFlew'
  | 'padlockOpened'
  /** The last padlock opened. */
  | 'lairOpened'
  | 'biscuitCracked'
  | 'biscuitCrumbled'
  | 'blockBroken'
  | 'terrorCrouched'
  | 'terrorLunged'
  | 'droneWoundUp'
  | 'shotFired'
  | 'shotBatted'
  | 'shotBurst'
  | 'nightmareHit'
  | 'nightmareBeaten'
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
  | { type: 'gateMoved'; gate: Gate; section: number }
  | { type: 'roomEntered'; room: RoomId }
  | { type: 'dreamEnded'; seconds: number; stars: number };

export function happened(events: DreamEvent[], type: Happening, { x, y }: Point): void {
  events.push({ type, at: { x, y } });
}

const MILESTONES = new Set<DreamEvent['type']>([
  'checkpoint',
  'returned',
  'nightmareBeaten',
  'starFound',
  'keyFound',
  'doorEntered',
  'padlockOpened',
  'lairOpened',
  'maskCracked',
  'maskBroke',
  'dreamEnded',
]);

/** The dream is saved at these. Apart from its clock, `Progress` changes at no others. */
export function isMilestone({ type }: DreamEvent): boolean {
  return MILESTONES.has(type);
}
