import { EGG } from '../../rules/goals/eggs.ts';
import type { Conditions } from '../../rules/script.ts';
import { across, arrange, poisons, power, ribbonsFor, sharesFor, treats, zigzag } from '../kit/notes.ts';
import { dropped } from '../kit/routes.ts';
import type { NamedStop } from '../land.ts';
import { bats } from './bats.ts';
import { witchingHour } from './brew.ts';
import { dark, firefly, lantern, type DarkScript } from './dark.ts';
import { toadstoolMarket } from './market.ts';
import { wispMarsh } from './marsh.ts';

const ERRAND_SECONDS = 5.4;
const LANTERNS = [0.1, 0.5, 0.9] as const;
/** The lantern that each egg falls past, and where its nest is. */
// prettier-ignore
const ERRANDS = [[0, 0.6], [2, 0.3], [0, 0.86], [1, 0.06], [2, 0.1], [0, 0.92], [2, 0.14], [0, 0.9]] as const;

/** Eggs show as they pass the lanterns. Bats go for a basket that waits, so it must catch and run. */
function lanternLane(conditions: Conditions): DarkScript {
  const { field, baskets, isGentle } = conditions;
  const errands = ERRANDS.flatMap(([lamp, nest], index) => {
    const at = 4.4 + index * ERRAND_SECONDS;
    // With two, a second egg follows the first, for a nest that is nearer.
    const nests = [nest, nest + (nest > LANTERNS[lamp] ? -0.32 : 0.32)].slice(0, baskets);
    return nests.map((x, turn) => ({
      egg: treats(at + turn * 1.1, 0, [LANTERNS[lamp]], EGG),
      nest: { at: at - 0.4, until: at + (isGentle ? 4.6 : 3.2 + turn), x: across(field, x) },
    }));
  });
  const notes = arrange(conditions, [
    treats(7.6, ERRAND_SECONDS, [0.7, 0.2, 0.7, 0.3, 0.14, 0.8, 0.2], 'corn', 'pumpkin'),
    poisons(10.6, ERRAND_SECONDS, [0.6, 0.46, 0.28, 0.5, 0.42, 0.56, 0.4]),
    poisons(27.2, ERRAND_SECONDS, [0.3, 0.66, 0.34, 0.68]),
    power(24, 0.66, 'wide'),
    power(40.2, 0.2),
  ]);
  const swoopers = bats(conditions, [
    [11, 0.3],
    [16.2, 0.7],
    [21.5, 0.75],
    [26.8, 0.3],
    [29.6, 0.6],
    [32.1, 0.7],
    [37.5, 0.3],
    [43, 0.7],
    [44.6, 0.3],
  ]);
  const lamps = LANTERNS.map((x, index) =>
    lantern(field, across(field, x), { by: 0.015, seconds: 3 + index * 0.4 }),
  );
  return {
    seconds: 47,
    goal: { kind: 'eggs', nests: errands.map(({ nest }) => nest) },
    drops: [
      ...[...errands.flatMap(({ egg }) => egg), ...notes].map((note) => dropped(field, note, 195)),
      ...swoopers.drops,
    ],
    shares: sharesFor(conditions, {
      wide: [0.45, 0.72, 0.88],
      tall: [0.6, 0.85, 1],
      pair: [0.35, 0.55, 0.75],
    }),
    ...dark(conditions, [...lamps, ...swoopers.glares]),
  };
}

/** The lanterns go out one by one. Fireflies light each ribbon, and a basket that follows it outruns the bats. */
function batBelfry(conditions: Conditions): DarkScript {
  const { field } = conditions;
  const ribbon = ribbonsFor(conditions);
  const notes = arrange(conditions, [
    ribbon(4, 0.42, [0.34, 0.24, 0.14, 0.08], 'corn'),
    ribbon(8, 0.42, [0.6, 0.72, 0.84, 0.92], 'pumpkin'),
    ribbon(12.2, 0.4, [0.6, 0.46, 0.32, 0.18, 0.08], 'corn'),
    poisons(9, 4.6, [0.36, 0.62]),
    ribbon(16.6, 0.4, [0.4, 0.58, 0.76, 0.94, 0.76, 0.58], 'pumpkin'),
    ribbon(21, 0.4, [0.62, 0.44, 0.26, 0.08, 0.26, 0.08], 'corn'),
    poisons(17.8, 4.4, [0.56, 0.46]),
    // From here they come in pairs, with a dash across the dark between them.
    ribbon(25.6, 0.38, [0.36, 0.2, 0.06], 'pumpkin'),
    ribbon(27.9, 0.38, [0.84, 0.96, 0.8], 'corn'),
    poisons(25.2, 3.6, [0.66, 0.44]),
    ribbon(31.2, 0.38, [0.64, 0.8, 0.94], 'pumpkin'),
    ribbon(33.5, 0.38, [0.14, 0.04, 0.2], 'corn'),
    poisons(31, 1.7, [0.34, 0.76, 0.48]),
    power(36.2, 0.4, 'wide'),
    ribbon(37.2, 0.6, zigzag(field, 0.6, 4, -1), 'pumpkin'),
    ribbon(41, 0.36, [0.86, 0.72, 0.56, 0.4, 0.24, 0.1, 0.2, 0.36, 0.52, 0.68, 0.82, 0.92, 0.86], 'apple'),
    poisons(42.8, 1, [0.6, 0.1, 0.36]),
  ]);
  const drops = notes.map((note) => dropped(field, note, 215));
  const fireflies = drops.filter(({ kind }) => kind === 'treat').map(firefly);
  const swoopers = bats(conditions, [
    [7.2, 0.7],
    [11.4, 0.3],
    [15.8, 0.7],
    [20.2, 0.3],
    [23.2, 0.7],
    [27.6, 0.2],
    [30.2, 0.4],
    [33.2, 0.8],
    [35.6, 0.6],
    [42.6, 0.3],
    [43.4, 0.5],
    [44.2, 0.7],
  ]);
  const lamps = [10, 19, 14.5].map((until, index) =>
    lantern(
      field,
      field.width * (0.18 + index * 0.32),
      { by: 0.04, seconds: 2.6 + index * 0.3 },
      { at: -1, until },
    ),
  );
  return {
    seconds: 47.5,
    goal: { kind: 'trails' },
    drops: [...drops, ...swoopers.drops],
    shares: sharesFor(conditions, { wide: [0.45, 0.72, 0.92], tall: [0.55, 0.8, 1], pair: [0.3, 0.5, 0.7] }),
    ...dark(conditions, [...lamps, ...fireflies, ...swoopers.glares]),
  };
}

export const STOPS: readonly NamedStop<DarkScript>[] = [
  { id: 'witch-1', twistAt: 20.3, write: wispMarsh },
  { id: 'witch-2', twistAt: 10.2, write: lanternLane },
  { id: 'witch-3', twistAt: 3.4, write: toadstoolMarket },
  { id: 'witch-4', twistAt: 7, write: batBelfry },
  { id: 'witch-5', twistAt: 6, write: witchingHour },
];
