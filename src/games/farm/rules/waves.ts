export const WEATHERS = ['morning', 'shower', 'butterflies', 'heat', 'sunset', 'fireflies'] as const;

export type Weather = (typeof WEATHERS)[number];
