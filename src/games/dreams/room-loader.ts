import { createStore } from 'zustand/vanilla';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { PICTURES } from './art/index.ts';
import { LOOKS, picturesOf } from './art/looks/index.ts';
import { TUNES } from './audio/tunes/index.ts';
import type { Room } from './rules/room/room.ts';
import { roomOf } from './rules/room/world.ts';
import type { DreamState } from './rules/state.ts';

const hasArrived = ({ look, tune }: Room) => LOOKS[look].store.getState() && TUNES[tune].store.getState();

/** Loads the room where a dream opens, and the others behind it. No room is entered before it is loaded. */
export async function loadRooms(state: DreamState) {
  const pictures = new Map<string, HTMLImageElement>();
  const loaded = new Set<Room>();
  const isWaiting = createStore(() => false);
  let failure: { error: unknown } | undefined;

  async function decode(addresses: readonly string[]): Promise<void> {
    for (const [address, image] of await loadPictures(addresses)) pictures.set(address, image);
  }

  async function load(room: Room): Promise<void> {
    const [scenery] = await Promise.all([LOOKS[room.look].load(), TUNES[room.tune].load()]);
    await decode(picturesOf(scenery));
    loaded.add(room);
  }

  /** False on the last tick of a passage, when the iris is shut, until the room beyond is loaded. */
  function mayTick(): boolean {
    const next = roomOf(state.rooms, state.progress.room);
    if (state.passage?.ticksLeft !== 1 || loaded.has(next)) return true;
    if (failure) throw failure.error;
    if (!isWaiting.getState()) {
      isWaiting.setState(true, true);
      load(next).then(
        () => isWaiting.setState(false, true),
        (error: unknown) => (failure = { error }),
      );
    }
    return false;
  }

  // What has already arrived is decoded now, because later that would cost frames.
  const rooms = Object.values(state.rooms);
  const first = rooms.filter((room) => room === state.level.room || hasArrived(room));
  await Promise.all([decode(PICTURES), ...first.map(load)]);
  // A room that fails here is tried again at its door.
  void Promise.allSettled(rooms.filter((room) => !loaded.has(room)).map(load));

  return { pictures, mayTick, isWaiting };
}
