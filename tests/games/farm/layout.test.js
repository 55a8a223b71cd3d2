import { expect, it } from 'vitest';
import { GARDEN_FIELDS } from '../../../src/games/farm/view/layout.ts';
import { frameField } from '../../../src/runtime/canvas/framing.ts';

it.each([
  [740, 300],
  [750, 342],
  [844, 300],
  [1024, 768],
])('the scenery fills %i by %i, with no bars', (width, height) => {
  const field = GARDEN_FIELDS.wide;
  const { scale, x, y } = frameField(field, { width, height });
  const bottom = y + (field.height + field.margin.bottom) * scale;
  const bars = [x - field.margin.side * scale, y - field.margin.top * scale, height - bottom];
  expect(Math.max(...bars)).toBeLessThan(0.01);
});
