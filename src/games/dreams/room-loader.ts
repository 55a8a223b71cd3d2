import { createStore } from 'zustand/vanilla';
import { loadPictures } from '../../runtime/canvas/pictures.ts';
import { PICTURES } from './art/index.ts';
import { LOOKS, picturesOf } from './art/looks/index.ts';
import { FAIR_ART } from './art/things/index.ts';
import { TUNES } from './audio/tunes/index.ts';
import type { Room } from './rules/room/room.ts';
import { roomOf } from './rules/room/world.ts';
import type { DreamState } from './rules/state.ts';

const hasArrived = ({ look, tune, players }: Room) =>
  LOOKS[look].store.getState() && TUNES[tune].store.getState() && (players < 2 || FAIR_ART.store.getState());

/** Loads the room where a dream opens, and the others behind it. No room is entered before it is loaded. */
export async function loadRooms(state: DreamState) {
  const pictures = new Map<string, HTMLImageElement>();
  const loaded = new Set<Room>();
  const isWaiting = createStore(() => false);
  const rooms = Object.values(state.rooms);
  let mostPlayers = 0;
  let failure: { error: unknown } | undefined;

  async function decode(addresses: readonly string[]): Promise<void> {
    for (const [address, image] of await loadPictures(addresses)) pictures.set(address, image);
  }

  async function load(room: Room): Promise<void> {
    const [scenery, fair] = await Promise.all([
      LOOKS[room.look].load(),
      room.players > 1 ? FAIR_ART.load() : undefined,
      TUNES[room.tune].load(),
    ]);
    await decode([...picturesOf(scenery), ...(fair ? Object.values(fair).flat() : [])]);
    loaded.add(room);
  }

  /** A room for two waits until there are two. One that fails here is tried again at its door. */
  function loadAhead(): void {
    const isNew = (room: Room) => room.players > mostPlayers && room.players <= state.players.length;
    void Promise.allSettled(rooms.filter((room) => isNew(room) && !loaded.has(room)).map(load));
    mostPlayers = state.players.length;
  }

  /** False on the last tick of a passage, when the iris is shut, until the room beyond is loaded. */
  function mayTick(): boolean {
    if (state.players.length > mostPlayers) loadAhead();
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
