import type { Conditions } from '../../rules/script.ts';
import {
  across,
  arrange,
  isClear,
  poisons,
  power,
  ribbonsFor,
  sharesFor,
  treats,
  zigzag,
} from '../kit/notes.ts';
import type { NamedStop } from '../land.ts';
import { rainbowDance } from './dance.ts';
import { blown, gust, swirled, UPDRAUGHT_FOOT, windy, type WindyScript } from './wind.ts';

/** A breeze, twice from the left and then from the right. Each comes with room to watch what it does. */
function breezyMeadow(conditions: Conditions): WindyScript {
  const { field } = conditions;
  const gusts = [gust(8, 14, 0.1), gust(20.5, 26, 0.13), gust(28.5, 34, -0.13), gust(36, 41.5, 0.15)];
  const notes = arrange(conditions, [
    treats(3.6, 0.9, [0.5, 0.36, 0.22, 0.12, 0.12]),
    treats(10.2, 0.8, [0.5, 0.64, 0.78, 0.88, 0.78]),
    treats(15.6, 0.7, [0.34, 0.2, 0.1, 0.1, 0.2, 0.3]),
    poisons(17, 0, [0.72]),
    power(20.6, 0.42, 'wide'),
    treats(22.4, 0.6, [0.6, 0.76, 0.9, 0.76, 0.6, 0.44]),
    treats(26.8, 0.6, [0.2, 0.08, 0.2]),
    poisons(27.4, 0, [0.66]),
    treats(30.2, 0.6, [0.42, 0.28, 0.14, 0.06, 0.18]),
    treats(34.2, 0.55, [0.7, 0.84, 0.94]),
    poisons(34.8, 0, [0.3]),
    power(36.6, 0.62, 'magnet'),
    treats(37.8, 0.36, [0.4, 0.52, 0.64, 0.76, 0.88, 0.76, 0.62, 0.48, 0.34, 0.22, 0.1, 0.1]),
  ]);
  return {
    seconds: 43.5,
    goal: { kind: 'gather' },
    drops: notes.map((note) => blown(field, gusts, note, 190)),
    shares: sharesFor(conditions, { wide: [0.45, 0.7, 0.9], tall: [0.6, 0.8, 0.95], pair: [0.4, 0.65, 0.9] }),
    ...windy(field, gusts),
  };
}

/** Gusts from both sides wave the ribbons about. Later ones turn round in the middle of a ribbon. */
function kiteHill(conditions: Conditions): WindyScript {
  const { field } = conditions;
  const gusts = [
    gust(6, 10.5, 0.14),
    gust(11.5, 15.5, -0.14),
    gust(17, 20, 0.17),
    gust(21.5, 24.5, -0.17),
    gust(26.5, 29, 0.19),
    gust(29, 31.5, -0.19),
    gust(33, 35.5, -0.2),
    gust(35.5, 38, 0.2),
    gust(39.5, 41.5, 0.22),
    gust(41.5, 43.5, -0.22),
    gust(43.5, 45.5, 0.22),
  ];
  const ribbon = ribbonsFor(conditions);
  const notes = arrange(conditions, [
    ribbon(3.8, 0.45, [0.34, 0.22, 0.1], 'cupcake'),
    ribbon(8.4, 0.45, [0.5, 0.64, 0.78, 0.92], 'candy'),
    ribbon(13.4, 0.45, [0.6, 0.44, 0.26, 0.08], 'lolly'),
    poisons(14.2, 0, [0.74]),
    ribbon(18.2, 0.42, [0.74, 0.9, 0.74, 0.54, 0.34], 'cupcake'),
    poisons(19.9, 0, [0.84]),
    ribbon(22.6, 0.42, [0.26, 0.1, 0.26, 0.46, 0.66], 'candy'),
    poisons(24.3, 0, [0.16]),
    ribbon(27.8, 0.42, [0.6, 0.78, 0.92, 0.76, 0.56, 0.36], 'lolly'),
    poisons(28.6, 1.3, [0.44, 0.84]),
    power(32, 0.5, 'wide'),
    ribbon(33.8, 0.4, [0.44, 0.26, 0.08, 0.26, 0.48, 0.68], 'cupcake'),
    poisons(34.6, 1.2, [0.58, 0.14]),
    ribbon(37, 0.58, zigzag(field, 0.7, 4, -1), 'candy'),
    ribbon(41, 0.4, [0.56, 0.7, 0.76, 0.66, 0.5, 0.34, 0.18, 0.06, 0.16, 0.06], 'lolly'),
    poisons(41.8, 1.8, [0.26, 0.64]),
  ]);
  return {
    seconds: 46.5,
    goal: { kind: 'trails' },
    drops: notes.map((note) => blown(field, gusts, note, 205)),
    shares: sharesFor(conditions, { wide: [0.45, 0.67, 0.88], tall: [0.6, 0.8, 1], pair: [0.3, 0.5, 0.7] }),
    ...windy(field, gusts),
  };
}

/** The wind blows in layers: high, then low, and then both ways at once, so that things fall in an S. */
function layerCakeSky(conditions: Conditions): WindyScript {
  const { field } = conditions;
  const gusts = [
    gust(3, 10, 0.24, 'high'),
    gust(11.5, 18, -0.17, 'low'),
    gust(19.5, 30, -0.3, 'high'),
    gust(20.5, 30.5, 0.17, 'low'),
    gust(32.5, 45, 0.34, 'high'),
    gust(33.5, 45.5, -0.2, 'low'),
  ];
  const cupcakes = (at: number, gap: number, places: number[]) => treats(at, gap, places, 'cupcake');
  const others = (at: number, gap: number, places: number[]) => treats(at, gap, places, 'lolly', 'candy');
  const decoys = [
    others(5.6, 1.8, [0.3, 0.4, 0.34]),
    others(13.2, 1.6, [0.66, 0.6, 0.5]),
    others(22.6, 1.5, [0.26, 0.4, 0.7, 0.62, 0.5]),
    others(34.6, 1.4, [0.56, 0.66, 0.2, 0.34]),
  ];
  const notes = arrange(conditions, [
    cupcakes(4.6, 0.9, [0.64, 0.78, 0.9, 0.9, 0.76, 0.84]),
    cupcakes(12.4, 0.8, [0.36, 0.22, 0.1, 0.18, 0.3, 0.12]),
    poisons(14, 3.4, [0.56, 0.4]),
    power(19.2, 0.3, 'magnet'),
    cupcakes(21.8, 0.75, [0.6, 0.78, 0.92, 0.8, 0.5, 0.24, 0.12, 0.24, 0.6, 0.82, 0.92]),
    poisons(23.4, 1.5, [0.58, 0.76, 0.46, 0.14, 0.56]),
    power(31.6, 0.6),
    cupcakes(33.9, 0.7, [0.3, 0.16, 0.06, 0.24, 0.58, 0.8, 0.86, 0.7]),
    poisons(35.3, 2.8, [0.44, 0.44]),
    cupcakes(39.6, 0.6, zigzag(field, 0.45, 10, -1)),
  ]);
  // With two, cupcakes fall on both sides, which leaves room for fewer of the others.
  const between = decoys.flat().filter((decoy) => notes.every((note) => isClear(field, decoy, note)));
  return {
    seconds: 46.5,
    goal: { kind: 'only', look: 'cupcake' },
    drops: [...notes, ...between].map((note) => blown(field, gusts, note, 200)),
    shares: sharesFor(conditions, {
      wide: [0.5, 0.75, 0.95],
      tall: [0.7, 0.86, 0.97],
      pair: [0.35, 0.52, 0.66],
    }),
    ...windy(field, gusts),
  };
}

const ORDER_SECONDS = 6.6;
/** Each order's treats come by way of one eddy, and land at `places`. Those at the `wanted` turns are on the card. */
const ORDERS = [
  { kind: 'whirl', x: 0.3, turn: -1, places: [0.1, 0.2, 0.12], wanted: [0, 2] },
  { kind: 'updraught', x: 0.45, turn: 1, places: [0.9, 0.76, 0.86], wanted: [0, 1] },
  { kind: 'whirl', x: 0.35, turn: -1, places: [0.08, 0.5, 0.24, 0.1], wanted: [0, 2, 3] },
  { kind: 'updraught', x: 0.2, turn: 1, places: [0.6, 0.8, 0.5, 0.92], wanted: [0, 1, 3] },
  { kind: 'updraught', x: 0.75, turn: -1, places: [0.36, 0.1, 0.46, 0.2], wanted: [1, 2, 3] },
  { kind: 'whirl', x: 0.6, turn: 1, places: [0.9, 0.56, 0.84, 0.4, 0.94], wanted: [0, 1, 2, 4] },
  { kind: 'whirl', x: 0.45, turn: -1, places: [0.1, 0.44, 0.7, 0.36, 0.06], wanted: [0, 2, 3, 4] },
] as const;
const MENU = ['cupcake', 'lolly', 'candy', 'cupcake', 'lolly', 'candy', 'cupcake', 'lolly'];

/** Whirls loop the treats, and updraughts snatch them back from just above the basket. */
function whirligigFalls(conditions: Conditions): WindyScript {
  const { field, baskets, isGentle } = conditions;
  const gusts = [gust(23, 28, -0.1, 'low'), gust(36, 41, -0.13, 'low'), gust(42.5, 47.5, 0.15, 'low')];
  const courses = ORDERS.map(({ kind, x, turn, places, wanted }, index) => {
    const at = 2.6 + index * ORDER_SECONDS;
    const gap = 0.9 - index * 0.035;
    const lookAt = (place: number) => MENU[(index % 3) + place] ?? 'cupcake';
    const eddy = {
      kind,
      turn,
      x: across(field, x),
      ...(kind === 'whirl'
        ? { y: field.rimY * 0.42, radius: 80 }
        : { y: field.rimY - UPDRAUGHT_FOOT, radius: 56 }),
    };
    const notes = places.map((to, place) => treats(at + 2.4 + place * gap, 0, [to], lookAt(place)));
    const drops = arrange(conditions, notes).map((note) => swirled(field, eddy, note, 4.7));
    const looks = wanted.slice(0, isGentle ? 2 : undefined).map(lookAt);
    return {
      drops,
      eddy: { ...eddy, at: Math.min(...drops.map((drop) => drop.at)), until: at + 0.8 + places.length * gap },
      // Two have one more to catch between them.
      order: { at, until: at + ORDER_SECONDS, looks: [...looks, ...looks.slice(0, baskets - 1)] },
    };
  });
  const others = arrange(conditions, [
    poisons(12.4, 6.4, [0.4, 0.7, 0.26, 0.76]),
    power(22.4, 0.3, 'wide'),
    poisons(27.6, 6.6, [0.56, 0.6, 0.62]),
    poisons(38.4, 6.8, [0.3, 0.92]),
    power(42.6, 0.5, 'magnet'),
  ]);
  return {
    seconds: 49.5,
    goal: { kind: 'orders', orders: courses.map(({ order }) => order) },
    drops: [
      ...courses.flatMap(({ drops }) => drops),
      ...others.map((note) => blown(field, gusts, note, 215)),
    ],
    eddies: courses.map(({ eddy }) => eddy),
    shares: sharesFor(conditions, { wide: [0.45, 0.7, 0.88], tall: [0.6, 0.85, 1], pair: [0.45, 0.7, 0.88] }),
    ...windy(field, gusts),
  };
}

export const STOPS: readonly NamedStop<WindyScript>[] = [
  { id: 'unicorn-1', twistAt: 10.5, write: breezyMeadow },
  { id: 'unicorn-2', twistAt: 8, write: kiteHill },
  { id: 'unicorn-3', twistAt: 22.5, write: layerCakeSky },
  { id: 'unicorn-4', twistAt: 4.8, write: whirligigFalls },
  { id: 'unicorn-5', twistAt: 5.2, write: rainbowDance },
];
