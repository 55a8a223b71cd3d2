import { boxAround, overlaps } from '../../../sim/box.ts';
import { toTicks } from '../../../sim/game.ts';
import { refillClouds } from './clouds.ts';
import { bodyBox } from './collision.ts';
import { isClear } from './enemies.ts';
import { happened, type DreamEvent } from './events.ts';
import { markersAround } from './neighbours.ts';
import { floorOf, isDoor, KEY_ROOMS, type Marker } from './room.ts';
import type { DreamState, Level } from './state.ts';
import {
  CLOUDS,
  DOOR_SECONDS,
  HEARTS,
  PASSAGE_SECONDS,
  PICKUP_REACH,
  PICKUP_REGROW_SECONDS,
  TILE,
} from './tuning.ts';

/** A checkpoint is tall, so that it is hard to jump over. */
const CHECKPOINT = { width: 2 * TILE, height: 4 * TILE };
const HEART_REGROW_SECONDS = 20;

export function starId({ id, room }: Level, star: Marker): string {
  return `${id}-${room.markers.filter(({ kind }) => kind === 'star').indexOf(star)}`;
}

/** Whether a star, key or pickup is there to be had. */
export function isPresent({ level, progress }: DreamState, marker: Marker, index: number): boolean {
  if (marker.kind === 'star') return !progress.stars.includes(starId(level, marker));
  if (marker.kind === 'key')
    return isClear(level, marker.section) && !progress.keys.some((key) => key === level.id);
  return level.taken[index] === undefined;
}

export function isLocked({ progress }: DreamState, door: Marker): boolean {
  return door.kind === 'lair' && progress.keys.length < KEY_ROOMS.length;
}

/** Everything that P.J. gets, or goes through, by touching it. */
export function touchMarkers(state: DreamState, events: DreamEvent[]): void {
  const { level, player } = state;
  for (const [index, ticksLeft] of Object.entries(level.taken)) {
    if (ticksLeft > 1) level.taken[Number(index)] = ticksLeft - 1;
    else delete level.taken[Number(index)];
  }

  const body = bodyBox(player);
  let door: Marker | undefined;
  for (const marker of markersAround(level.room, player)) {
    if (Math.abs(marker.x - player.x) > 2 * TILE) continue;
    if (marker.kind === 'checkpoint') {
      const { x, y } = floorOf(marker);
      const zone = boxAround({ x, y: y - CHECKPOINT.height / 2 }, CHECKPOINT.width, CHECKPOINT.height);
      if (overlaps(body, zone)) reachCheckpoint(state, marker, events);
    } else if (isDoor(marker.kind)) {
      if (overlaps(body, boxAround(marker, TILE))) door = marker;
    } else if (overlaps(body, boxAround(marker, PICKUP_REACH))) {
      const index = level.room.markers.indexOf(marker);
      if (isPresent(state, marker, index)) collect(state, marker, index, events);
    }
  }
  lingerAt(state, door, events);
}

function reachCheckpoint(
  { level, player, progress }: DreamState,
  marker: Marker,
  events: DreamEvent[],
): void {
  if (level.checkpoint === marker.section) return;
  level.checkpoint = marker.section;
  level.tries = 0;
  player.hearts = HEARTS;
  progress.checkpoints[level.id] = level.room.sections[marker.section]?.name;
  happened(events, 'checkpoint', marker);
}

function collect(
  { level, player, progress }: DreamState,
  marker: Marker,
  index: number,
  events: DreamEvent[],
): void {
  if (marker.kind === 'star') {
    progress.stars.push(starId(level, marker));
    happened(events, 'starFound', marker);
  } else if (marker.kind === 'key') {
    progress.keys.push(...KEY_ROOMS.filter((room) => room === level.id));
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

/** Standing in a doorway goes through it. */
function lingerAt(state: DreamState, door: Marker | undefined, events: DreamEvent[]): void {
  const { player } = state;
  if (!door) player.doorway = 0;
  if (!door || !isDoor(door.kind) || player.doorway < 0 || !player.footing || state.passage) return;
  if (++player.doorway !== toTicks(DOOR_SECONDS)) return;
  happened(events, isLocked(state, door) ? 'doorLocked' : 'doorEntered', door);
  if (isLocked(state, door)) return;
  // A room left by its door is finished, and starts from its beginning next time.
  if (door.kind === 'hub') delete state.progress.checkpoints[state.level.id];
  state.passage = { to: door.kind, ticksLeft: toTicks(PASSAGE_SECONDS) };
}
