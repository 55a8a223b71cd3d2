export const WEATHERS = ['morning', 'shower', 'butterflies', 'heat', 'sunset', 'fireflies'] as const;

export type Weather = (typeof WEATHERS)[number];

export const WAVE_SECONDS = 180;
export const SEASON_WAVES = WEATHERS.length;

export interface Climate {
  /** Seconds into the wave at which dusk falls. */
  duskAt: number;
  /** How fast soil dries. */
  drying: number;
  /** Stretches of rain, from and to, in seconds. Rain waters everything. */
  rains: readonly (readonly [number, number])[];
  /** Butterflies or fireflies keep coming, however busy the farmer is. */
  hasVisitors: boolean;
}

const MILD: Climate = { duskAt: 140, drying: 1, rains: [], hasVisitors: false };

export const CLIMATES: Record<Weather, Climate> = {
  morning: { ...MILD, drying: 0.5, duskAt: Infinity },
  shower: {
    ...MILD,
    rains: [
      [25, 40],
      [70, 85],
      [115, 130],
    ],
  },
  butterflies: { ...MILD, hasVisitors: true },
  heat: { ...MILD, drying: 1.6 },
  sunset: { ...MILD, duskAt: 70 },
  fireflies: { ...MILD, duskAt: 0, hasVisitors: true },
};

/** The sparkles for one, two and three stars. One star is the target. See docs/farm.md for how they are set. */
export type Goals = readonly [target: number, twoStars: number, threeStars: number];

const SEASON_GOALS: Record<Weather, Goals> = {
  morning: [300, 600, 900],
  shower: [500, 1600, 3400],
  butterflies: [700, 2400, 5200],
  heat: [1000, 2800, 5600],
  sunset: [1200, 3200, 5600],
  fireflies: [1300, 4000, 7200],
};

/** After the season the target climbs, but only to what a careful gardener can always reach. */
const ENDLESS = { firstTarget: 1500, step: 150, highestTarget: 3600, twoStars: 4600, threeStars: 6500 };

/** Waves count from 1, and the weathers come round again after the season. */
export function weatherOf(wave: number): Weather {
  return WEATHERS[(wave - 1) % SEASON_WAVES] ?? 'morning';
}

export function goalsOf(wave: number): Goals {
  if (wave <= SEASON_WAVES) return SEASON_GOALS[weatherOf(wave)];
  const target = ENDLESS.firstTarget + (wave - SEASON_WAVES - 1) * ENDLESS.step;
  return [Math.min(target, ENDLESS.highestTarget), ENDLESS.twoStars, ENDLESS.threeStars];
}
