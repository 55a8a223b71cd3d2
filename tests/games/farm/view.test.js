import { expect, it } from 'vitest';
import { FLOWER_ART } from '../../../src/games/farm/art/flowers/index.ts';
import { GARDEN, LIGHTS } from '../../../src/games/farm/art/garden/index.ts';
import { LIFE } from '../../../src/games/farm/art/garden/residents/life.ts';
import { residentsIn, tinted } from '../../../src/games/farm/art/garden/residents/tints.ts';
import { loadRun } from '../../../src/games/farm/run.ts';
import { GAMES } from '../../golden/games.js';
import { GOLDEN_RUNS } from '../../golden/runs.js';
import { stubCanvas } from '../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../support/watch.js';

it.each(Object.keys(SCREENS))(
  'a season, %s, draws every sky and flower, and nothing broken',
  async (shape) => {
    const { createCanvas, drawn } = stubCanvas();
    const { start, recording } = GOLDEN_RUNS['farm-season'];
    const run = await loadRun({ ...surroundings(), state: GAMES.farm.start(start) });
    watch(run, recording, createCanvas(SCREENS[shape]));
    expect(run.hud.getState().wave).toBe(7);

    const wanted = [
      GARDEN[shape].picture,
      ...Object.values(LIGHTS).flatMap(({ sky, orb = sky, tint, ambience }) => [
        sky,
        orb,
        ...LIFE[shape].creatures.map(({ picture }) => residentsIn(tint).get(picture)),
        ...ambience[shape].map(({ picture }) => picture),
      ]),
      ...Object.values(FLOWER_ART).map(({ head }) => head.usual),
    ];
    expect(wanted.filter((picture) => !drawn.has(picture))).toEqual([]);
  },
);

it('a tint multiplies a drawing’s colours, and leaves its references alone', () => {
  expect(tinted('<use href="#leaf" fill="#fff" stroke="#804020"/>', '#ff8000')).toBe(
    '<use href="#leaf" fill="rgb(255,128,0)" stroke="rgb(128,32,0)"/>',
  );
});
