/**
 * Every room, by the name of its file, and what there is to find in it. The lobby and the saves count from
 * this list so that they need not download the texts. A test holds the numbers to the texts.
 */
export const ROOMS = {
  hub: { stars: 0, moons: 0, feathers: 0, hasFriend: false, hasKey: false },
  gaps: { stars: 3, moons: 0, feathers: 0, hasFriend: false, hasKey: true },
  tower: { stars: 3, moons: 0, feathers: 0, hasFriend: false, hasKey: true },
  fight: { stars: 3, moons: 0, feathers: 0, hasFriend: false, hasKey: true },
  lair: { stars: 0, moons: 0, feathers: 0, hasFriend: false, hasKey: false },
  playground: { stars: 0, moons: 0, feathers: 0, hasFriend: false, hasKey: false },
  woods: { stars: 0, moons: 0, feathers: 0, hasFriend: false, hasKey: false },
  clocks: { stars: 0, moons: 3, feathers: 34, hasFriend: true, hasKey: false },
};

/** The looks and tunes that one player can come to with no stars. The menu fetches no others. */
export const FIRST_SCENES: readonly string[] = ['castles', 'sea', 'biscuits', 'toys', 'crystals', 'lullaby'];

export const ROOM_IDS = Object.keys(ROOMS);
export const KEY_ROOMS = Object.entries(ROOMS).flatMap(([id, { hasKey }]) => (hasKey ? [id] : []));
export const ALL_STARS = Object.values(ROOMS).reduce((sum, { stars }) => sum + stars, 0);

/** How many of a save's keys belong to rooms that there still are. */
export function keysAmong(keys: readonly string[]): number {
  return KEY_ROOMS.filter((id) => keys.includes(id)).length;
}
