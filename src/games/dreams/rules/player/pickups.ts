import { boxAround, overlaps } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { isClear } from '../nightmares/nightmares.ts';
import { doorAwaited, isLedTo, lingerAt, lingerAtMaker } from '../room/doors.ts';
import { noteFeather } from '../room/feathers.ts';
import { FINDS, hasFound, isFind, keep } from '../room/finds.ts';
import { markersAround } from '../room/nearby.ts';
import { hasKey, savePlace } from '../room/progress.ts';
import { floorOf, isDoor, type Marker } from '../room/room.ts';
import type { DreamState, Player } from '../state.ts';
import { isFollowing, leadersOf, sectionOf } from '../together/partners.ts';
import { CHECKPOINT, CLOUDS, HEARTS, PICKUP_REACH, PICKUP_REGROW_SECONDS, TILE } from '../tuning.ts';
import { refillClouds } from './clouds.ts';
import { bodyBox } from './collision.ts';

const HEART_REGROW_SECONDS = 20;

/** Whether a star, key or pickup is there for anybody. */
export function isPresent(state: DreamState, marker: Marker, index: number): boolean {
  return leadersOf(state).some((player) => isThereFor(state, player, marker, index));
}

/** Each has a pickup to himself, so that the first across a gap leaves it for the second. */
function isThereFor({ level, progress }: DreamState, player: Player, marker: Marker, index: number): boolean {
  if (isFind(marker)) return !hasFound(progress, level.id, marker);
  if (marker.kind === 'key') return isClear(level, marker.section) && !hasKey(progress, level.id);
  if (marker.kind === 'heart' && !player.care.hasHearts) return false;
  return player.taken[index] === undefined;
}

/** Everything that a player gets, or goes through, by touching it. */
export function touchMarkers(state: DreamState, player: Player, events: DreamEvent[]): void {
  const { level } = state;
  for (const [index, ticksLeft] of Object.entries(player.taken)) {
    if (ticksLeft > 1) player.taken[Number(index)] = ticksLeft - 1;
    else delete player.taken[Number(index)];
  }

  if (isFollowing(player)) return;
  if (player.care.findsLamps) findLamp(state, player, events);
  const body = bodyBox(player);
  let door = doorAwaited(state, player);
  let makerDoor: Marker | undefined;
  for (const marker of markersAround(level.room, player)) {
    if (Math.abs(marker.x - player.x) > 2 * TILE) continue;
    if (marker.kind === 'checkpoint') {
      const { x, y } = floorOf(marker);
      const zone = boxAround({ x, y: y - CHECKPOINT.height / 2 }, CHECKPOINT.width, CHECKPOINT.height);
      if (!player.care.findsLamps && overlaps(body, zone)) reachCheckpoint(state, player, marker, events);
    } else if (marker.kind === 'makerDoor') {
      if (overlaps(body, boxAround(marker, TILE))) makerDoor = marker;
    } else if (isDoor(marker)) {
      if (overlaps(body, boxAround(marker, isLedTo(state, player, marker) ? 2 * TILE : TILE))) door = marker;
    } else if (overlaps(body, boxAround(marker, PICKUP_REACH))) {
      const index = level.room.markers.indexOf(marker);
      if (isThereFor(state, player, marker, index)) collect(state, player, marker, index, events);
    }
  }
  if (makerDoor && !door) lingerAtMaker(state, player, makerDoor, events);
  else lingerAt(state, player, door, events);
}

/** Lights the lamp of any later section that he is in, however high over it he flies. */
function findLamp(state: DreamState, player: Player, events: DreamEvent[]): void {
  const { level } = state;
  const here = sectionOf(level, player);
  if (here <= level.checkpoint) return;
  const lamp = level.room.markers.find(({ kind, section }) => kind === 'checkpoint' && section === here);
  if (lamp) reachCheckpoint(state, player, lamp, events);
}

function reachCheckpoint(state: DreamState, player: Player, marker: Marker, events: DreamEvent[]): void {
  const { level } = state;
  if (level.checkpoint === marker.section) return;
  // One who hangs back does not take away the lamp that the other has reached.
  const isPassed = (other: Player) => other !== player && sectionOf(level, other) > marker.section;
  if (marker.section < level.checkpoint && leadersOf(state).some(isPassed)) return;
  level.checkpoint = marker.section;
  level.tries = 0;
  for (const each of state.players) each.hearts = HEARTS;
  player.haven = floorOf(marker);
  savePlace(state, level.id, marker.section);
  happened(events, 'checkpoint', marker, player.seat);
}

function collect(
  state: DreamState,
  player: Player,
  marker: Marker,
  index: number,
  events: DreamEvent[],
): void {
  const { level, progress } = state;
  if (isFind(marker)) {
    keep(progress, level.id, marker);
    if (marker.kind === 'feather') noteFeather(state, player, marker, events);
    else happened(events, FINDS[marker.kind].happening, marker, player.seat);
  } else if (marker.kind === 'key') {
    progress.keys.push(level.id);
    happened(events, 'keyFound', marker, player.seat);
  } else if (marker.kind === 'cloudPickup' && player.cloudsLeft < CLOUDS) {
    player.taken[index] = toTicks(PICKUP_REGROW_SECONDS);
    refillClouds(player, events);
  } else if (marker.kind === 'heart' && player.hearts < HEARTS) {
    player.taken[index] = toTicks(HEART_REGROW_SECONDS);
    player.hearts += 1;
    happened(events, 'heartFound', marker, player.seat);
  }
}
