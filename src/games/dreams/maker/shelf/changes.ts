import { joined, type History, type StoredRoom } from './format.ts';

/** Only new rooms are ever refused. A merge may take the shelf past its limit, and drops nothing. */
export const MOST = { rooms: 60, removed: 12 };
/** A copy that is more sittings behind than this comes back from a file as a room of its own. */
const SITTINGS_KEPT = 20;

export const idOf = ({ history: [[id]] }: StoredRoom): string => id;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint16Array(3)), (part) => part.toString(36)).join('');
}

/** The history of a room that is opened to be changed, or with none, of a new room. */
export function opened(id: string, history: readonly History[number][] = []): History {
  return [[id, 0], ...history.slice(0, SITTINGS_KEPT - 1)];
}

export function changed([[id, changes], ...earlier]: History): History {
  return [[id, changes + 1], ...earlier];
}

/** The room that has grown from the one which had this id. */
export function roomWith(rooms: readonly StoredRoom[], id: string): StoredRoom | undefined {
  return rooms.find(({ history, isRemoved }) => !isRemoved && history.some(([each]) => each === id));
}

export function isFull(rooms: readonly StoredRoom[]): boolean {
  return rooms.filter(({ isRemoved }) => !isRemoved).length >= MOST.rooms;
}

/** The shelf with a room in place of its earlier self. Removing one empties the bin of its oldest. */
export function withRoom(rooms: readonly StoredRoom[], room: StoredRoom): StoredRoom[] {
  // Ahead of the rest even if the device's clock has been put back.
  const at = Math.max(room.at, (rooms[0]?.at ?? 0) + 1);
  const all = joined(rooms, [{ ...room, at }]);
  const oldest = room.isRemoved ? all.filter(({ isRemoved }) => isRemoved).slice(MOST.removed) : [];
  return all.filter((each) => each !== oldest.at(-1));
}
