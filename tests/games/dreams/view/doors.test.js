import { expect, it, vi } from 'vitest';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { createPainter } from '../../../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../../../src/runtime/canvas/sprites.ts';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS } from '../../../support/dream-screens.js';
import { surroundings } from '../../../support/watch.js';
import { words } from '../english.js';

it.each(SCREENS)('a door’s name is at least 12 px on $name', async ({ layout }) => {
  const canvas = stubCanvas().createCanvas({ width: 2 * layout.width, height: 2 * layout.height });
  const run = await loadRun({
    ...surroundings(),
    words,
    seed: 1,
    state: { ...newProgress(), checkpoint: 'hub/doors' },
  });
  const painter = createPainter(canvas.getContext('2d'), createSprites(run.pictures));
  const text = vi.spyOn(painter, 'text');
  run.fit(layout);
  run.draw(painter, { blend: 1, isMotionReduced: false });

  const [, , , size] = text.mock.calls.find(([line]) => line.endsWith('Beds'));
  expect(size * run.projection(layout).scale).toBeGreaterThanOrEqual(12);
});
