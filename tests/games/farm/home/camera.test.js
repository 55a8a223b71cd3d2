import { expect, it } from 'vitest';
import { firstLookOf, scaleFor, seenBy } from '../../../../src/games/farm/home/rules/camera.ts';
import { BEDS } from '../../../../src/games/farm/home/rules/home.ts';
import { bedBox } from '../../../../src/games/farm/home/rules/layout.ts';

/** In pixels, the buttons along the foot of a small screen. */
const DOCK = 60;

it.each([
  [568, 320],
  [750, 342],
  [844, 390],
  [390, 664],
])('at %i×%i, a visit starts with every row of beds in sight above the buttons', (width, height) => {
  const screen = { width, height };
  const seen = seenBy(screen, firstLookOf(screen));
  expect(seen.top).toBeLessThan(bedBox(0).top);
  expect((seen.bottom - bedBox(BEDS - 1).bottom) * scaleFor(screen)).toBeGreaterThan(DOCK);
});
