import { nth } from '../../../../sim/lists.ts';
import type { DreamState } from '../state.ts';
import { findsIn, missingIn, type Find } from './finds.ts';
import { PRIZES, type Quest } from './left.ts';
import { hasKey, hasReached, hasWon } from './progress.ts';
import type { Marker, Room, RoomId, Section } from './room.ts';
import { keyRoomsIn, roomOf } from './world.ts';

type Counts = Record<Find['kind'], number>;

/** A section, as its door tells of it. */
export interface Stop {
  section: Section;
  isReached: boolean;
  found: Counts;
  missing: Counts;
  isKeyMissing: boolean;
}

/** Where a door lets him begin. */
export interface Offer {
  room: Room;
  /** One for each section. */
  stops: Stop[];
  /** The furthest lamp; or, once the room is done, the first with a prize left, or else with a feather, or else the first of all. */
  suggested: number;
}

/** Its key is won, or a room for two's last job is done, or any other room's last lamp is lit. */
function isDone({ rooms, progress }: DreamState, id: RoomId): boolean {
  const room = roomOf(rooms, id);
  const last = nth(room.sections, room.sections.length - 1);
  if (room.players > 1) return hasWon(progress, id, last);
  return keyRoomsIn(rooms).includes(id) ? hasKey(progress, id) : hasReached(progress, id, last);
}

function countsOf(count: (kind: Find['kind']) => number): Counts {
  return { star: count('star'), moon: count('moon'), friend: count('friend'), feather: count('feather') };
}

export function offerAt(state: DreamState, id: RoomId): Offer {
  const { rooms, progress } = state;
  const room = roomOf(rooms, id);
  const stops = room.sections.map((section, index) => {
    const isHere = (marker: Marker) => marker.section === index;
    const missing = countsOf((kind) => missingIn(progress, id, room, kind).filter(isHere).length);
    return {
      section,
      isReached: index === 0 || hasReached(progress, id, section),
      found: countsOf((kind) => findsIn(room)[kind].filter(isHere).length - missing[kind]),
      missing,
      isKeyMissing:
        !hasKey(progress, id) && room.markers.some((marker) => marker.kind === 'key' && isHere(marker)),
    };
  });
  const firstLacking = (kinds: Quest['kinds']) =>
    stops.findIndex(({ isReached, missing }) => isReached && kinds.some((kind) => missing[kind] > 0));
  // A room for two is played again for its own sake, from the start.
  const again = room.players > 1 ? [] : [firstLacking(PRIZES), firstLacking(['feather'])];
  const choices = isDone(state, id) ? again : [stops.findLastIndex(({ isReached }) => isReached)];
  return { room, stops, suggested: choices.find((index) => index >= 0) ?? 0 };
}
