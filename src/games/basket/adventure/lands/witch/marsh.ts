import { ease, lerp } from '../../../../../sim/math.ts';
import type { Conditions } from '../../rules/script.ts';
import { across, arrange, poisons, power, treats } from '../kit/notes.ts';
import { dropped } from '../kit/routes.ts';
import { bats } from './bats.ts';
import { dark, type DarkScript, type Lamp } from './dark.ts';

type Halt = readonly [seconds: number, x: number];

/** It strolls, then doubles back, and at last darts. */
// prettier-ignore
const WISP: readonly [Halt, ...Halt[]] = [
  [2, 0.5], [4, 0.16], [7, 0.16], [10.5, 0.86], [13.5, 0.86], [15.5, 0.56], [17, 0.92], [19, 0.92],
  [22, 0.08], [24.5, 0.08], [26, 0.4], [27.5, 0.1], [29.5, 0.1], [32, 0.9], [34, 0.9], [35.2, 0.6],
  [36.4, 0.94], [37.4, 0.94], [39.8, 0.08], [41, 0.08], [42.2, 0.36], [43.4, 0.12],
];
/** In gentle play it takes long rests. */
// prettier-ignore
const SLEEPY_WISP: typeof WISP = [
  [2, 0.5], [4, 0.16], [12, 0.16], [15.5, 0.86], [24, 0.86], [27.5, 0.1], [35, 0.1], [38, 0.88],
];
const WISP_HEIGHT = 305;

/** The dark itself, and a wisp to follow through it. The first bats come late, when it is about to move on. */
export function wispMarsh(conditions: Conditions): DarkScript {
  const { field, isGentle } = conditions;
  const halts = isGentle ? SLEEPY_WISP : WISP;
  function shareAt(seconds: number): number {
    const index = halts.findLastIndex(([at]) => at <= seconds);
    const [from, to] = [halts[index] ?? halts[0], halts[index + 1]];
    return to && index >= 0 ? lerp(from[1], to[1], ease(seconds, from[0], to[0])) : from[1];
  }
  const xAt = (seconds: number) => across(field, shareAt(seconds));
  const wisp: Lamp = {
    kind: 'wisp',
    at: 0,
    until: Infinity,
    reach: 130,
    placeAt: (seconds) => ({ x: xAt(seconds), y: field.groundY - WISP_HEIGHT }),
  };
  // Treats fall where the wisp will be, and poison where it has just been.
  const along = (...times: number[]) => times.flatMap((at) => treats(at, 0, [shareAt(at)]));
  const behind = (...times: number[]) =>
    times.flatMap((at) => poisons(at, 0, [shareAt(at) < 0.5 ? shareAt(at) + 0.42 : shareAt(at) - 0.42]));
  const notes = arrange(conditions, [
    along(4.4, 5.4, 6.4, 8.2, 9, 9.8, 11.5, 12.5, 15.5, 17.5, 18.5, 20, 20.6, 21.2, 23, 24, 26, 28, 29),
    along(30.4, 31, 31.6, 33, 35.2, 36.8, 38.2, 38.8, 39.4, 40.4, 42.2, 43.4),
    behind(6, 11.6, 13, 18, 22.6, 24, 28.4, 33, 37, 40.4, 43.6),
    power(34, shareAt(34)),
  ]);
  const swoopers = bats(conditions, [
    [21, 0.4],
    [31.2, 0.6],
    [39, 0.5],
  ]);
  return {
    seconds: 45,
    goal: { kind: 'spotlight', spots: [{ at: 2.5, until: 44.5, xAt }] },
    drops: [...notes.map((note) => dropped(field, note, 200)), ...swoopers.drops],
    shares: isGentle ? [0.28, 0.6, 0.9] : [0.5, 0.78, 0.95],
    ...dark(conditions, [wisp, ...swoopers.glares]),
  };
}
