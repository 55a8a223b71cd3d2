/** In the order of the menu: two on top, two below. */
export const LANDS = ['unicorn', 'animal', 'funky', 'witch'] as const;

export type Land = (typeof LANDS)[number];

export function isLand(value: unknown): value is Land {
  return LANDS.some((land) => land === value);
}
