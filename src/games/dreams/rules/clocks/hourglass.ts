import { boxAround, distance, overlaps } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { bodyBox, someTile } from '../player/collision.ts';
import { isHitBy } from '../player/pillow.ts';
import { markersNear } from '../room/nearby.ts';
import { floorOf, tileAt, type Marker, type Room } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { isPlaying } from '../together/partners.ts';
import { TILE } from '../tuning.ts';
import { isTurned } from './mirror.ts';
import { HOURGLASS, RIGHTING_REACH } from './tuning.ts';
import { beginTurn } from './turn.ts';

/** How much of its sand is still to run, from 1 to 0. Until then it turns nothing. */
export function sandLeft({ clockwork, ticks }: Level, index: number): number {
  if (clockwork.used.at(-1) !== index) return 0;
  return Math.max(1 - (ticks - clockwork.usedAt) / toTicks(HOURGLASS.restSeconds), 0);
}

const boxOf = (hourglass: Marker) => boxAround(hourglass, HOURGLASS.width, HOURGLASS.height);

/** In line with it, up or down, with no wall between. */
function isInLine(room: Room, { x, y }: Marker, player: Player): boolean {
  if (Math.abs(player.x - x) >= RIGHTING_REACH) return false;
  const middle = player.y - TILE / 2;
  const line = { left: x, right: x + 1, top: Math.min(y, middle), bottom: Math.max(y, middle) };
  return !someTile(line, (column, row) => tileAt(room, column, row) === 'solid');
}

function isAt(room: Room, marker: Marker, player: Player): boolean {
  if (marker.kind === 'hourglass') return overlaps(bodyBox(player), boxOf(marker));
  return (marker.kind === 'checkpoint' || marker.kind === 'door') && isInLine(room, marker, player);
}

/** One whose firefly keeps him at an hourglass need not step away and come again. */
function isLedTo(marker: Marker, player: Player): boolean {
  const way = marker.kind === 'hourglass' && isPlaying(player) && player.firefly?.way;
  return way ? distance(way, floorOf(marker)) === 0 : false;
}

/**
 * An hourglass turns the room for one who comes to it or hits it. A hanging lamp or door turns it back for one
 * who comes under it, so nobody arrives anywhere upside down.
 */
export function touchHourglasses(state: DreamState, events: DreamEvent[]): void {
  const { level, players } = state;
  const { room, clockwork } = level;
  const touching: number[] = [];
  for (const player of players) {
    // One who is not playing turns nothing under one who is.
    if (player.bubble || (!isPlaying(player) && players.some(isPlaying))) continue;
    for (const marker of markersNear(room, boxAround(player, 6 * TILE, 32 * TILE))) {
      const isHit = marker.kind === 'hourglass' && isHitBy(player, boxOf(marker));
      if (!isHit && !isAt(room, marker, player)) continue;
      const index = room.markers.indexOf(marker);
      touching.push(index);
      const isAsking = isHit || !clockwork.touching.includes(index) || isLedTo(marker, player);
      if (clockwork.turning > 0 || !isAsking) continue;
      if (marker.kind === 'hourglass') turnHourglass(state, marker, index, player, events);
      else if (isTurned(room)) beginTurn(state, marker, player, events);
    }
  }
  clockwork.touching = touching;
}

function turnHourglass(
  state: DreamState,
  hourglass: Marker,
  index: number,
  player: Player,
  events: DreamEvent[],
): void {
  const { level } = state;
  const { clockwork } = level;
  if (sandLeft(level, index) > 0) return;
  clockwork.used = [...clockwork.used.filter((other) => other !== index), index];
  clockwork.usedAt = level.ticks;
  beginTurn(state, hourglass, player, events);
}
