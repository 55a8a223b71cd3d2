import type { Look, Room } from './room.ts';

export type Friend = 'narwhal' | 'jelly' | 'rabbit' | 'elephant' | 'owl' | 'cuckoo' | 'dormouse';

const BY_LOOK: Partial<Record<Look, Friend>> = {
  sea: 'narwhal',
  biscuits: 'jelly',
  toys: 'rabbit',
  playground: 'elephant',
  woods: 'owl',
  clocks: 'cuckoo',
};

/** These throw up whoever lands on them, as a mattress does. */
export const SPRINGY = new Set<Friend>(['jelly']);

/** A room's friend follows from its look. */
export function friendOf({ look }: Room): Friend {
  return BY_LOOK[look] ?? 'dormouse';
}
