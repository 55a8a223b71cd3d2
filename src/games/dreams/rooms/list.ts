import { sum } from '../../../sim/lists.ts';

/**
 * Every room, by the name of its file, and what there is to find in it. The lobby and the saves count from
 * this list so that they need not download the texts. A test holds the numbers to the texts.
 */
export const ROOMS = {
  hub: { stars: 0, moons: 0, feathers: 13, hasFriend: false, hasKey: false },
  gaps: { stars: 3, moons: 0, feathers: 35, hasFriend: true, hasKey: true },
  tower: { stars: 3, moons: 0, feathers: 34, hasFriend: true, hasKey: true },
  fight: { stars: 3, moons: 0, feathers: 31, hasFriend: true, hasKey: true },
  lair: { stars: 0, moons: 0, feathers: 0, hasFriend: false, hasKey: false },
  playground: { stars: 0, moons: 0, feathers: 15, hasFriend: true, hasKey: false },
  woods: { stars: 0, moons: 3, feathers: 35, hasFriend: true, hasKey: false },
  clocks: { stars: 0, moons: 3, feathers: 35, hasFriend: true, hasKey: false },
};

/** The looks and tunes that one player can come to with no stars. The menu fetches no others. */
export const FIRST_SCENES: readonly string[] = ['castles', 'sea', 'biscuits', 'toys', 'crystals', 'lullaby'];

export const ROOM_IDS = Object.keys(ROOMS);
export const KEY_ROOMS = Object.entries(ROOMS).flatMap(([id, { hasKey }]) => (hasKey ? [id] : []));

const total = (of: keyof typeof ROOMS.hub) => sum(Object.values(ROOMS).map((room) => Number(room[of])));
export const ALL_STARS = total('stars');
export const ALL_MOONS = total('moons');
export const ALL_FEATHERS = total('feathers');
export const ALL_FRIENDS = total('hasFriend');

/** How many of a save's keys belong to rooms that there still are. */
export function keysAmong(keys: readonly string[]): number {
  return KEY_ROOMS.filter((id) => keys.includes(id)).length;
}
