import type { Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Point } from '../../../../sim/game.ts';
import { isForTwo, tileUnder, type Marker, type MarkerKind, type Room, type Section } from '../room/room.ts';
import { TILE } from '../tuning.ts';

// Gravity never changes. A turned room is another room, with the same things in the same order, upside down.

/** These stand on the ground as the room is written, and so hang while it is turned. */
const STANDING = new Set<MarkerKind>(['checkpoint', 'sign', 'door', 'makerDoor', 'friend']);

/** Lunafur and the things for two know only one way up, so beside them nothing turns a room. */
export const canTurn = cached(
  ({ markers }: Room) =>
    markers.some(({ kind }) => kind === 'hourglass' || kind === 'greatBell') &&
    !markers.some((marker) => marker.kind === 'lunafur' || isForTwo(marker)),
);

export function isTurned(room: Room): boolean {
  return room.turnedFrom !== undefined;
}

export function isHanging(room: Room, { kind }: Marker): boolean {
  return isTurned(room) && STANDING.has(kind);
}

/** Where a point is in the same room the other way up. */
export function mirrored({ rows }: Room, { x, y }: Point): Point {
  return { x, y: rows * TILE - y };
}

export function mirroredBox({ rows }: Room, { left, top, right, bottom }: Box): Box {
  return { left, top: rows * TILE - bottom, right, bottom: rows * TILE - top };
}

export function mirroredTile({ columns, rows }: Room, index: number): number {
  return (rows - 1 - Math.floor(index / columns)) * columns + (index % columns);
}

export function turnedOver(room: Room): Room {
  return room.turnedFrom ?? mirrorOf(room);
}

/** A train needs a floor, so in a turned room it runs on what was over it. */
function underCeiling(room: Room, { x, y }: Point): Point {
  for (let above = y - TILE; above > 0; above -= TILE)
    if (tileUnder(room, { x, y: above }) === 'solid') return { x, y: above + TILE };
  return { x, y };
}

const mirrorOf = cached((room: Room): Room => {
  const height = room.rows * TILE;
  const turnSection = (section: Section): Section => ({
    ...section,
    ...mirroredBox(room, section),
    // In the two free tiles under its lamp.
    checkpoint: { x: section.checkpoint.x, y: height - section.checkpoint.y + 2 * TILE },
  });
  const [first, ...rest] = room.sections;
  return {
    ...room,
    turnedFrom: room,
    tiles: room.tiles.map((_, index) => room.tiles[mirroredTile(room, index)] ?? 'air'),
    sections: [turnSection(first), ...rest.map(turnSection)],
    markers: room.markers.map((marker) => ({
      ...marker,
      ...mirrored(room, marker.kind === 'train' ? underCeiling(room, marker) : marker),
      ...(marker.to && { to: mirrored(room, marker.to) }),
    })),
  };
});
