import { expect, test } from 'vitest';
import { JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { twistOf } from '../../../../src/games/basket/adventure/stills.ts';
import { createPainter } from '../../../../src/runtime/canvas/create-painter.ts';
import { createSprites } from '../../../../src/runtime/canvas/sprites.ts';
import { stubCanvas } from '../../../support/canvas.js';
import { SCREENS } from '../../../support/watch.js';
import { GENTLE, ORDINARY } from '../rules/scene.js';

test.each(JOURNEY)('the card of $id shows a moment with something in the air', async (station) => {
  const { twistAt } = station;
  const { drops } = planFor(station, 'wide', [GENTLE]).script;
  expect(drops.some(({ at, seconds }) => at < twistAt && twistAt < at + seconds)).toBe(true);

  const { createCanvas } = stubCanvas();
  const { pictures, draw } = await twistOf({ station, seats: [ORDINARY] });
  const canvas = createCanvas(SCREENS.wide);
  draw(createPainter(canvas.getContext('2d'), createSprites(pictures)));
  expect(canvas.saves).toBe(0);
});
