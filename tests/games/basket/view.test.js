import { expect, it, vi } from 'vitest';
import { picturesFor } from '../../../src/games/basket/art/pictures.ts';
import { LANDS } from '../../../src/games/basket/lands.ts';
import { loadRun } from '../../../src/games/basket/run.ts';
import { GOLDEN_RUNS } from '../../golden/runs.js';
import { stubCanvas } from '../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../support/watch.js';

it.each(LANDS.flatMap((land) => Object.keys(SCREENS).map((shape) => [land, shape])))(
  'a run in %s, %s, draws every picture that it loads, and nothing broken',
  async (land, shape) => {
    const { createCanvas, drawn } = stubCanvas();
    const { start, recording } = GOLDEN_RUNS[`basket-${shape}`];
    const onFinish = vi.fn();
    const run = await loadRun({ ...surroundings(), ...start, land, bestBefore: { score: 0 }, onFinish });
    watch(run, recording, createCanvas(SCREENS[shape]));
    expect(onFinish).toHaveBeenCalledOnce();
    expect(picturesFor(land, run.scenery, shape).filter((picture) => !drawn.has(picture))).toEqual([]);
  },
);
