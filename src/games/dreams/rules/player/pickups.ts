import { boxAround, overlaps } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { isClear } from '../nightmares/nightmares.ts';
import { isLedTo, lingerAt } from '../room/doors.ts';
import { markersAround } from '../room/nearby.ts';
import { hasKey, hasStar, savedId, savePlace } from '../room/progress.ts';
import { floorOf, isDoor, type Door, type Marker } from '../room/room.ts';
import type { DreamState } from '../state.ts';
import { CHECKPOINT, CLOUDS, HEARTS, PICKUP_REACH, PICKUP_REGROW_SECONDS, TILE } from '../tuning.ts';
import { refillClouds } from './clouds.ts';
import { bodyBox, sectionAt } from './collision.ts';

const HEART_REGROW_SECONDS = 20;

/** Whether a star, key or pickup is there to be had. */
export function isPresent({ level, progress, player }: DreamState, marker: Marker, index: number): boolean {
  if (marker.kind === 'star') return !hasStar(progress, level.id, marker);
  if (marker.kind === 'key') return isClear(level, marker.section) && !hasKey(progress, level.id);
  if (marker.kind === 'heart' && !player.care.hasHearts) return false;
  return level.taken[index] === undefined;
}

/** Everything that P.J. gets, or goes through, by touching it. */
export function touchMarkers(state: DreamState, events: DreamEvent[]): void {
  const { level, player } = state;
  for (const [index, ticksLeft] of Object.entries(level.taken)) {
    if (ticksLeft > 1) level.taken[Number(index)] = ticksLeft - 1;
    else delete level.taken[Number(index)];
  }

  if (player.care.findsLamps) findLamp(state, events);
  const body = bodyBox(player);
  let door: Door | undefined;
  for (const marker of markersAround(level.room, player)) {
    if (Math.abs(marker.x - player.x) > 2 * TILE) continue;
    if (marker.kind === 'checkpoint') {
      const { x, y } = floorOf(marker);
      const zone = boxAround({ x, y: y - CHECKPOINT.height / 2 }, CHECKPOINT.width, CHECKPOINT.height);
      if (!player.care.findsLamps && overlaps(body, zone)) reachCheckpoint(state, marker, events);
    } else if (isDoor(marker)) {
      if (overlaps(body, boxAround(marker, isLedTo(state, marker) ? 2 * TILE : TILE))) door = marker;
    } else if (overlaps(body, boxAround(marker, PICKUP_REACH))) {
      const index = level.room.markers.indexOf(marker);
      if (isPresent(state, marker, index)) collect(state, marker, index, events);
    }
  }
  lingerAt(state, door, events);
}

/** Lights the lamp of any later section that he is in, however high over it he flies. */
function findLamp(state: DreamState, events: DreamEvent[]): void {
  const { level, player } = state;
  const here = sectionAt(level, { x: player.x, y: player.y - 1 });
  if (here <= level.checkpoint) return;
  const lamp = level.room.markers.find(({ kind, section }) => kind === 'checkpoint' && section === here);
  if (lamp) reachCheckpoint(state, lamp, events);
}

function reachCheckpoint(state: DreamState, marker: Marker, events: DreamEvent[]): void {
  const { level, player } = state;
  if (level.checkpoint === marker.section) return;
  level.checkpoint = marker.section;
  level.tries = 0;
  player.hearts = HEARTS;
  player.haven = floorOf(marker);
  savePlace(state, level.id, marker.section);
  happened(events, 'checkpoint', marker);
}

function collect(
  { level, player, progress }: DreamState,
  marker: Marker,
  index: number,
  events: DreamEvent[],
): void {
  if (marker.kind === 'star') {
    progress.stars.push(savedId(level.id, marker));
    happened(events, 'starFound', marker);
  } else if (marker.kind === 'key') {
    progress.keys.push(level.id);
    happened(events, 'keyFound', marker);
  } else if (marker.kind === 'cloudPickup' && player.cloudsLeft < CLOUDS) {
    level.taken[index] = toTicks(PICKUP_REGROW_SECONDS);
    refillClouds(player, events);
  } else if (marker.kind === 'heart' && player.hearts < HEARTS) {
    level.taken[index] = toTicks(HEART_REGROW_SECONDS);
    player.hearts += 1;
    happened(events, 'heartFound', marker);
  }
}
