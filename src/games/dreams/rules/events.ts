import type { Point } from '../../../sim/game.ts';
import type { Friend } from './room/friend-kinds.ts';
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
  | 'joined'
  | 'left'
  | 'fireflyCalled'
  | 'fireflySetOff'
  | 'fireflyHelped'
  | 'fell'
  | 'fainted'
  | 'returned'
  | 'checkpoint'
  | 'heartFound'
  | 'starFound'
  | 'allFeathersFound'
  | 'moonFound'
  | 'friendWoken'
  | 'snored'
  | 'snoredNear'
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
  | 'turnBegan'
  | 'turnedOver'
  | 'turnedBack'
  | 'blocksWarned'
  | 'blocksSwapped'
  | 'nightmareDropped'
  | 'cuckooWoke'
  | 'cuckooCalled'
  | 'clockStruck'
  /** The great bell rang. */
  | 'dawnBroke'
  | 'bellRang'
  /** Every bell of a section rang at once. */
  | 'bellsPealed'
  | 'flung'
  | 'ballBatted'
  | 'ballCaught'
  /** The last bell of a room for two rang. */
  | 'celebrated'
  | 'fireworkBurst'
  | 'flowerOpened'
  | 'shadowMelted'
  | 'mothWoken'
  | 'bearWoke'
  | 'bearSetOff'
  | 'bearHugged'
  | 'bearSatDown'
  | 'bearCheered'
  | 'terrorCrouched'
  | 'terrorLunged'
  | 'droneWoundUp'
  | 'guardBraced'
  | 'guardShoved'
  | 'guardBlocked'
  | 'gobblerGaped'
  | 'cloudEaten'
  | 'tiptoePeeked'
  | 'tiptoeCaught'
  | 'bucketClanged'
  | 'stomped'
  | 'trainTooted'
  | 'trainBumped'
  | 'shotFired'
  | 'shotBatted'
  | 'shotBurst'
  | 'nightmareHit'
  | 'nightmareBeaten'
  | 'bossStirred'
  | 'bossRoared'
  | 'bossYawned'
  | 'pawWarned'
  | 'pawStruck'
  | 'pawLanded'
  | 'pawBatted'
  | 'ringFormed'
  | 'pieceKnocked'
  /** A piece of her ring wore out by itself. */
  | 'pieceFell'
  /** Her mask closed unhit, and some pieces came back. */
  | 'ringMended'
  | 'maskOpened'
  /** The pillow met the mask while it was guarded. */
  | 'maskClanged'
  | 'maskCracked'
  | 'maskBroke';

/** What happened in a tick, for sound, particles and saves to answer. `seat` is whose doing or luck it was. */
export type DreamEvent =
  | { type: Happening; at: Point; seat: number | null }
  | { type: 'landed'; at: Point; seat: number; speed: number }
  | { type: 'featherFound'; at: Point; seat: number; rung: number }
  /** A trail of feathers has ended. */
  | { type: 'feathersKept' }
  | { type: 'friendPlayed'; at: Point; seat: number; friend: Friend }
  | { type: 'gateMoved'; gate: Gate; section: number }
  | { type: 'roomEntered'; room: RoomId }
  | { type: 'makerEntered' }
  | { type: 'trialEnded'; ticks: number }
  | { type: 'dreamEnded'; seconds: number; stars: number };

/** What happens at a player, or at a player's cloud, is that seat's. */
export function happened(
  events: DreamEvent[],
  type: Happening,
  at: Point & { seat?: number | null },
  seat = at.seat ?? null,
): void {
  events.push({ type, at: { x: at.x, y: at.y }, seat });
}

const MILESTONES = new Set<DreamEvent['type']>([
  'checkpoint',
  'returned',
  'joined',
  'nightmareBeaten',
  'celebrated',
  'starFound',
  'feathersKept',
  'moonFound',
  'friendWoken',
  'keyFound',
  'doorEntered',
  'padlockOpened',
  'lairOpened',
  'pieceKnocked',
  'pieceFell',
  'ringMended',
  'maskCracked',
  'maskBroke',
  'dreamEnded',
]);

/** The dream is saved at these. Apart from its clock and its feathers, `Progress` changes at no others. */
export function isMilestone({ type }: DreamEvent): boolean {
  return MILESTONES.has(type);
}
