import { cached } from '../../../../sim/cached.ts';
import { mirrored, mirroredTile } from '../clocks/mirror.ts';
import type { DreamEvent } from '../events.ts';
import type { Room } from '../room/room.ts';
import type { DreamState, Level } from '../state.ts';
import { createBear, moveBear } from './bear.ts';
import { hasShyTiles, shine } from './light.ts';
import { mothsIn, wakeMoths } from './moths.ts';
import type { Woods } from './state.ts';
import { BEAR } from './tuning.ts';

/** Whether a room holds any of the wood's symbols. */
export const hasWoods = cached(
  (room: Room) =>
    hasShyTiles(room) ||
    room.markers.some(({ kind }) => kind === 'owl' || kind === 'moth' || kind === 'bear'),
);

export function createWoods(room: Room, checkpoint: number): Woods {
  return {
    soaked: {},
    moths: mothsIn(room).map(() => null),
    bears: room.markers
      .filter(({ kind }) => kind === 'bear')
      .map((bear) => createBear(room, bear, checkpoint)),
  };
}

/** Back at the lamp, everything is asleep again, but for a bear that has been made happy. */
export function resetWoods(level: Level): void {
  const fresh = createWoods(level.room, level.checkpoint);
  const bears = fresh.bears.map((bear, index) => {
    const before = level.woods.bears[index];
    return before?.mode === 'happy' ? before : bear;
  });
  level.woods = { ...fresh, bears };
}

/** Call once the room has been turned over. */
export function turnWoods(level: Level): void {
  const { room, woods } = level;
  const lights = Object.entries(woods.soaked);
  woods.soaked = Object.fromEntries(
    lights.map(([index, light]) => [mirroredTile(room, Number(index)), light]),
  );
  woods.bears = createWoods(room, 0).bears.map((fresh, index) => {
    const { x, y, mode, ticks } = woods.bears[index] ?? fresh;
    return { ...fresh, ...mirrored(room, { x, y: y - BEAR.height }), mode, ticks };
  });
}

/** One tick, before anybody moves. */
export function moveWoods(state: DreamState, events: DreamEvent[]): void {
  if (!hasWoods(state.level.room)) return;
  wakeMoths(state, events);
  for (const bear of state.level.woods.bears) moveBear(state, bear, events);
  shine(state, events);
}
