import { nth } from '../../../../sim/lists.ts';
import type { DreamState } from '../state.ts';
import { hasKey, hasReached, hasStar, hasWon } from './progress.ts';
import { starsIn, type Room, type RoomId, type Section } from './room.ts';
import { roomOf } from './world.ts';

/** A section, as its door tells of it. */
export interface Stop {
  section: Section;
  isReached: boolean;
  starsFound: number;
  starsMissing: number;
  isKeyMissing: boolean;
}

/** Where a door lets him begin. */
export interface Offer {
  room: Room;
  /** One for each section. */
  stops: Stop[];
  /** The furthest lamp; or, once the key or a room for two is won, the first with a star left; or else the first of all. */
  suggested: number;
}

export function offerAt({ rooms, progress }: DreamState, id: RoomId): Offer {
  const room = roomOf(rooms, id);
  const isDone =
    room.players > 1
      ? hasWon(progress, id, nth(room.sections, room.sections.length - 1))
      : hasKey(progress, id);
  const stops = room.sections.map((section, index) => {
    const stars = starsIn(room).filter((star) => star.section === index);
    const starsFound = stars.filter((star) => hasStar(progress, id, star)).length;
    return {
      section,
      isReached: index === 0 || hasReached(progress, id, section),
      starsFound,
      starsMissing: stars.length - starsFound,
      isKeyMissing:
        !isDone && room.markers.some((marker) => marker.kind === 'key' && marker.section === index),
    };
  });
  const suggested = isDone
    ? stops.findIndex(({ isReached, starsMissing }) => isReached && starsMissing > 0)
    : stops.findLastIndex(({ isReached }) => isReached);
  return { room, stops, suggested: Math.max(suggested, 0) };
}
