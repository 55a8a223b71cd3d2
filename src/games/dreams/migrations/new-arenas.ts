import { union } from '../../../sim/lists.ts';

/** The arenas that have been put between older ones, each with the one that it leads to. */
const NEW_ARENAS = [
  ['fight/pillows', 'fight/fort'],
  ['fight/bowl', 'fight/slipper'],
  ['fight/buckets', 'fight/boards'],
] as const;

/** Adds to a list of sections those that are already behind a player, who must not find their gates shut. */
export function withNewArenas(sections: readonly string[], reached: readonly string[]): string[] {
  const passed = NEW_ARENAS.filter(([, next]) => reached.includes(next)).map(([id]) => id);
  return union(sections, passed);
}
