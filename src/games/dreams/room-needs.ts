import type { Download } from '../../runtime/download.ts';
import { CLOCKWORK_ART, FAIR_ART } from './art/things/index.ts';
import { WOODS_ART } from './art/things/woods-art.ts';
import { hasClockwork } from './rules/clocks/clockwork.ts';
import type { Room, RoomId } from './rules/room/room.ts';
import { hubDoorTo, roomOf } from './rules/room/world.ts';
import type { DreamState } from './rules/state.ts';
import { hasWoods } from './rules/woods/woods.ts';

type Art = Download<Record<string, string | readonly string[]>>;

/** Art that only some rooms use, whatever their look. */
const EXTRAS: { art: Art; isIn: (room: Room) => boolean }[] = [
  { art: FAIR_ART, isIn: ({ players }) => players > 1 },
  { art: CLOCKWORK_ART, isIn: hasClockwork },
  { art: WOODS_ART, isIn: hasWoods },
];

/** A room is fetched ahead when its door is this many stars from opening. */
const STARS_AHEAD = 1;

export function extrasOf(room: Room): Art[] {
  return EXTRAS.filter(({ isIn }) => isIn(room)).map(({ art }) => art);
}

/** Whether a room's door is open to these players, or nearly so. */
export function isInReach({ rooms, players, progress }: DreamState, id: RoomId): boolean {
  const starsNeeded = hubDoorTo(rooms, id)?.starsNeeded ?? 0;
  return roomOf(rooms, id).players <= players.length && starsNeeded <= progress.stars.length + STARS_AHEAD;
}
