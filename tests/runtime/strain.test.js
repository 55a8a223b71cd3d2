import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { densityFor } from '../../src/runtime/canvas/density.ts';
import { watchStrain } from '../../src/runtime/canvas/strain.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout'] }));
afterEach(() => vi.useRealTimers());

const repeat = (count, ...frames) => Array.from({ length: count }, () => frames).flat();

/** How often strain is reported over frames given as `[gap since the last, work]`, in milliseconds. */
function strainsIn(frames) {
  const onStrain = vi.fn();
  const onFrame = watchStrain(onStrain);
  let [shownAt, clock] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  for (const [gap, work] of frames) {
    clock = shownAt += gap;
    onFrame(shownAt);
    clock += work;
    vi.runAllTimers();
  }
  return onStrain.mock.calls.length;
}

it.each([
  ['a busy page that keeps up', repeat(600, [16.7, 16])],
  ['a 144 Hz display that gets every other frame', repeat(900, [13.9, 13])],
  ['a steady 30 Hz display', repeat(300, [33.3, 20])],
  ['a hidden tab', repeat(100, [1000, 20])],
  ['one long stall', [...repeat(90, [16.7, 5]), [16.7, 4000], [4000, 5], ...repeat(300, [16.7, 5])]],
  ['half a second of trouble', [...repeat(12, [40, 40]), ...repeat(300, [16.7, 5])]],
])('leaves the resolution alone for %s', (_, frames) => {
  expect(strainsIn(frames)).toBe(0);
});

it.each([
  ['every other beat', repeat(200, [33.3, 32])],
  ['one beat in three', repeat(130, [16.7, 24], [33.3, 24])],
])('reports every three seconds that work makes the page miss %s', (_, frames) => {
  expect(strainsIn(frames)).toBe(2);
});

it.each([
  [3, 1.5],
  [2, 1],
  [1, 0.75],
  [0.5, 0.5],
])('steps down from a pixel ratio of %d to %d, and no further', (ratio, floor) => {
  expect([0, 1, 20].map((steps) => densityFor(ratio, steps, 960 * 540))).toEqual([
    ratio,
    Math.max(ratio * 0.8, floor),
    floor,
  ]);
});
