import type { DreamState } from '../state.ts';
import { missingIn, type Find } from './finds.ts';
import { isLocked, needsMorePlayers } from './padlocks.ts';
import { HUB, type RoomId } from './room.ts';
import { hubDoorTo, roomOf } from './world.ts';

// What is left to find, in the order that it is worth going for.

type Kinds = readonly Find['kind'][];

export const PRIZES: Kinds = ['star', 'moon', 'friend'];
/** Feathers are many and small, so they come only when no prize is left anywhere. */
const FEATHERS: Kinds = ['feather'];

/** A room to go to, and the kinds of thing to go there for. */
export interface Quest {
  room: RoomId;
  kinds: Kinds;
}

/** The first of these kinds that he still lacks, in a room's earliest section from `section` on. */
export function firstMissing(state: DreamState, { room, kinds }: Quest, section = 0): Find | undefined {
  const { level, progress, rooms } = state;
  // The room that he is in may be upside down.
  const layout = room === level.id ? level.room : roomOf(rooms, room);
  let first: Find | undefined;
  for (const kind of kinds) {
    const missing = missingIn(progress, room, layout, kind);
    const find = missing.find((each) => each.section >= section);
    if (find && find.section < (first?.section ?? Infinity)) first = find;
  }
  return first;
}

/** The room that he is in comes first, as long as something worth as much is still ahead of him there. */
export function nextQuest(state: DreamState): Quest | undefined {
  const { level, rooms } = state;
  for (const kinds of [PRIZES, FEATHERS]) {
    const here = { room: level.id, kinds };
    if (level.id !== HUB && firstMissing(state, here, level.checkpoint)) return here;
    const room = Object.keys(rooms).find(
      (id) => firstMissing(state, { room: id, kinds }) && isOpen(state, id),
    );
    if (room) return { room, kinds };
  }
  return undefined;
}

function isOpen(state: DreamState, id: RoomId): boolean {
  const door = hubDoorTo(state.rooms, id);
  return door !== undefined && !isLocked(state, door) && !needsMorePlayers(state, id);
}
