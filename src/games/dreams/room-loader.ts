import { createStore } from 'zustand/vanilla';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { PICTURES } from './art/index.ts';
import { LOOKS, picturesOf } from './art/looks/index.ts';
import { TUNES } from './audio/tunes/index.ts';
import { extrasOf, isInReach } from './room-needs.ts';
import type { Room } from './rules/room/room.ts';
import { roomOf } from './rules/room/world.ts';
import type { DreamState } from './rules/state.ts';

const hasArrived = (room: Room) =>
  [LOOKS[room.look], TUNES[room.tune], ...extrasOf(room)].every(({ store }) => store.getState());

/** Loads the room where a dream opens, and the others behind it. No room is entered before it is loaded. */
export async function loadRooms(state: DreamState) {
  const pictures = new Map<string, HTMLImageElement>();
  const loaded = new Set<Room>();
  const isWaiting = createStore(() => false);
  const rooms = Object.values(state.rooms);
  const asked = new Set<Room>();
  /** The players and stars that there were when it last looked ahead. */
  let known = { players: 0, stars: 0 };
  let failure: { error: unknown } | undefined;

  async function decode(addresses: readonly string[]): Promise<void> {
    for (const [address, image] of await loadPictures(addresses)) pictures.set(address, image);
  }

  async function load(room: Room): Promise<void> {
    const [scenery, extras] = await Promise.all([
      LOOKS[room.look].load(),
      Promise.all(extrasOf(room).map((art) => art.load())),
      TUNES[room.tune].load(),
    ]);
    await decode([...picturesOf(scenery), ...extras.flatMap((art) => Object.values(art).flat())]);
    loaded.add(room);
  }

  /** A room waits until its door is within reach. One that fails here is tried again at its door. */
  function loadAhead(): void {
    known = { players: state.players.length, stars: state.progress.stars.length };
    const due = Object.entries(state.rooms).flatMap(([id, room]) =>
      isInReach(state, id) && !asked.has(room) && !loaded.has(room) ? [room] : [],
    );
    for (const room of due) asked.add(room);
    void Promise.allSettled(due.map(load));
  }

  /** False on the last tick of a passage, when the iris is shut, until the room beyond is loaded. */
  function mayTick(): boolean {
    if (state.players.length > known.players || state.progress.stars.length > known.stars) loadAhead();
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
  const first = rooms.filter((room) => room === state.level.room || hasArrived(room));
  await Promise.all([decode(PICTURES), ...first.map(load)]);
  loadAhead();

  return { pictures, mayTick, isWaiting };
}
