import { cached } from '../../../../sim/cached.ts';
import type { Happening } from '../events.ts';
import type { Progress } from '../state.ts';
import { savedId } from './progress.ts';
import type { Marker, Room, RoomId } from './room.ts';

/** What is found once and then kept, with the list in the save that it goes to. */
export const FINDS = {
  star: { list: 'stars', happening: 'starFound' },
  feather: { list: 'feathers', happening: 'featherFound' },
  moon: { list: 'moons', happening: 'moonFound' },
  friend: { list: 'friends', happening: 'friendWoken' },
} as const satisfies Record<string, { list: keyof Progress; happening: Happening }>;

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

export function keep(progress: Progress, room: RoomId, find: Find): void {
  const { list } = FINDS[find.kind];
  progress[list] = [...progress[list], idOf(room, find)];
}
