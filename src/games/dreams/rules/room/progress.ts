import { union } from '../../../../sim/lists.ts';
import type { DreamState, Progress } from '../state.ts';
import { HUB, type Marker, type Room, type RoomId, type Section } from './room.ts';
import { keyRoomsIn, roomOf } from './world.ts';

// What has been done in a room, as the save records it.

export function newProgress(): Progress {
  return {
    room: HUB,
    checkpoint: null,
    reached: [],
    won: [],
    keys: [],
    stars: [],
    feathers: [],
    moons: [],
    friends: [],
    ended: [],
    padlocks: 0,
    cracks: 0,
    pieces: 0,
    isFinished: false,
    isShared: false,
    ticks: 0,
  };
}

/** Ids need only differ within a room. */
export function savedId(room: RoomId, { id }: Section | Marker): string {
  return `${room}/${id}`;
}

export function hasKey({ keys }: Progress, room: RoomId): boolean {
  return keys.includes(room);
}

/** A save keeps the key of a room that is gone, but it opens nothing. */
export function keysHeld({ rooms, progress }: DreamState): number {
  return keyRoomsIn(rooms).filter((room) => hasKey(progress, room)).length;
}

export function hasReached({ reached }: Progress, room: RoomId, section: Section): boolean {
  return reached.includes(savedId(room, section));
}

export function hasWon({ won }: Progress, room: RoomId, section: Section): boolean {
  return won.includes(savedId(room, section));
}

/** The index of the section that the dream opens at. One that is gone gives way to the room's first. */
export function savedSection({ room: id, checkpoint }: Progress, room: Room): number {
  return Math.max(
    room.sections.findIndex((section) => savedId(id, section) === checkpoint),
    0,
  );
}

/** Makes a lamp the place where the dream opens. Any that he passed on the way to it count as reached. */
export function savePlace(
  { progress, rooms }: Pick<DreamState, 'progress' | 'rooms'>,
  room: RoomId,
  index: number,
): void {
  const passed = roomOf(rooms, room)
    .sections.slice(0, index + 1)
    .map((section) => savedId(room, section));
  progress.room = room;
  progress.checkpoint = passed.at(-1) ?? null;
  progress.reached = union(progress.reached, passed);
}

/** Notes that a room has been played to its end, if this is the door there. */
export function saveEnd({ progress, level }: DreamState, door: Marker): void {
  const isLast = door.section === level.room.sections.length - 1;
  if (isLast && !progress.ended.includes(level.id)) progress.ended = [...progress.ended, level.id];
}

export function saveWin({ progress, level }: DreamState, index: number): void {
  const section = level.room.sections[index];
  if (section && !hasWon(progress, level.id, section))
    progress.won = [...progress.won, savedId(level.id, section)];
}
