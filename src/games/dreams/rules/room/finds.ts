import { cached } from '../../../../sim/cached.ts';
import type { DreamEvent } from '../events.ts';
import type { Progress } from '../state.ts';
import { savedId } from './progress.ts';
import type { Marker, Room, RoomId } from './room.ts';

/** What is found once and then kept, with the list in the save that it goes to. */
export const FINDS = {
  star: { list: 'stars', happening: 'starFound' },
  feather: { list: 'feathers', happening: 'featherFound' },
  moon: { list: 'moons', happening: 'moonFound' },
  friend: { list: 'friends', happening: 'friendWoken' },
} as const satisfies Record<string, { list: keyof Progress; happening: DreamEvent['type'] }>;

export interface Find extends Marker {
  kind: keyof typeof FINDS;
}

export function isFind(marker: Marker): marker is Find {
  return marker.kind in FINDS;
}

export const findsIn = cached((room: Room) => {
  const finds = room.markers.filter(isFind);
  const all = (kind: Find['kind']) => finds.filter((find) => find.kind === kind);
  return { star: all('star'), feather: all('feather'), moon: all('moon'), friend: all('friend') };
});

/** A room has one friend, who is known by the room. */
function idOf(room: RoomId, find: Find): string {
  return find.kind === 'friend' ? room : savedId(room, find);
}

export function hasFound(progress: Progress, room: RoomId, find: Find): boolean {
  return progress[FINDS[find.kind].list].includes(idOf(room, find));
}

/** A list in the save is replaced when it grows, so what follows from one holds for as long as it does. */
const missingFrom = cached<string[], Map<Find[], Find[]>>(() => new Map());

/** In the order of the sections. */
export function missingIn(progress: Progress, id: RoomId, room: Room, kind: Find['kind']): Find[] {
  const [all, known] = [findsIn(room)[kind], missingFrom(progress[FINDS[kind].list])];
  const missing = known.get(all) ?? all.filter((find) => !hasFound(progress, id, find));
  known.set(all, missing);
  return missing;
}

/** How many of a kind he has in a room, and how many there are. */
export function tallyIn(progress: Progress, id: RoomId, room: Room, kind: Find['kind']): [number, number] {
  const { length } = findsIn(room)[kind];
  return [length - missingIn(progress, id, room, kind).length, length];
}

export function keep(progress: Progress, room: RoomId, find: Find): void {
  const { list } = FINDS[find.kind];
  progress[list] = [...progress[list], idOf(room, find)];
}
