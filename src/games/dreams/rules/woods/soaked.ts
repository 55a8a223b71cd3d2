import { tileAt } from '../room/room.ts';
import type { Level } from '../state.ts';
import { SOAK } from './tuning.ts';

/** Whether light has opened the moonflower, or melted the shadow, at a tile index. */
export function isLit({ woods }: Level, index: number): boolean {
  return (woods.soaked[index] ?? 0) > SOAK.enough;
}

/** An open moonflower is a shelf. */
export function isInBloom(level: Level, column: number, row: number): boolean {
  return tileAt(level.room, column, row) === 'moonflower' && isLit(level, row * level.room.columns + column);
}
