import { cached } from '../../../../sim/cached.ts';
import { doorsIn, HUB, type Door, type Room, type RoomId, type Rooms } from './room.ts';

// What follows from all the rooms together.

export function hasRoom(rooms: Rooms, id: RoomId): boolean {
  return Object.hasOwn(rooms, id);
}

/** A trial is one room played by itself, so it has no hub to go home to. */
export function isTrial({ rooms }: { rooms: Rooms }): boolean {
  return !hasRoom(rooms, HUB);
}

/** The parser has seen to it that every door leads to a room, and a save is checked as the dream opens. */
export function roomOf(rooms: Rooms, id: RoomId): Room {
  const room = rooms[id];
  if (!room) throw new Error(`There is no room "${id}".`);
  return room;
}

export const keyRoomsIn = cached((rooms: Rooms) =>
  Object.keys(rooms).filter((id) => roomOf(rooms, id).markers.some(({ kind }) => kind === 'key')),
);

/** The hub's doors that open to stars, the easiest first. */
export const starDoorsIn = cached((rooms: Rooms) => {
  const doors = isTrial({ rooms })
    ? []
    : doorsIn(roomOf(rooms, HUB)).filter(({ starsNeeded }) => starsNeeded > 0);
  doors.sort((a, b) => a.starsNeeded - b.starsNeeded);
  return doors;
});

export function hubDoorTo(rooms: Rooms, id: RoomId): Door | undefined {
  return doorBetween(rooms, HUB, id);
}

/** The door of one room that leads to another, by itself or else through other rooms. */
export function doorBetween(rooms: Rooms, start: RoomId, id: RoomId): Door | undefined {
  const ways = new Map<RoomId, Door | undefined>([[start, undefined]]);
  // A map's loop also visits what is added on the way, nearest rooms first.
  for (const [from, way] of ways) {
    if (!hasRoom(rooms, from)) continue;
    for (const door of doorsIn(roomOf(rooms, from)))
      if (!ways.has(door.leadsTo)) ways.set(door.leadsTo, way ?? door);
  }
  return ways.get(id);
}
