import { useSave } from '../../../../shell/saves/use-save.ts';
import type { Made } from '../made.ts';
import { changed, isFull, newId, opened, withRoom } from './changes.ts';
import { SHELF, type History, type StoredRoom } from './format.ts';
import { pack } from './packing.ts';

export type ShelfHandle = ReturnType<typeof useShelf>;

/** The rooms of whoever is playing, and the ways to change them. */
export function useShelf() {
  const { data: rooms, problem, update, read } = useSave(SHELF);

  function put(room: Omit<StoredRoom, 'at'>): StoredRoom {
    const dated = { ...room, at: Date.now() };
    update((stored) => withRoom(stored, dated));
    return dated;
  }

  const write = (history: History, made: Made) => put({ history, ...pack(made), isRemoved: false });

  return {
    rooms,
    problem,
    read,
    isFull: isFull(rooms),
    write,
    add: (made: Made) => write(changed(opened(newId())), made),
    /** Changes a room without opening it. */
    amend: (room: StoredRoom, change: Partial<StoredRoom>) =>
      put({ ...room, ...change, history: changed(opened(newId(), room.history)) }),
  };
}
