import { expect, it, vi } from 'vitest';
import { LAND_ART } from '../../../src/games/basket/art/index.ts';
import { picturesFor } from '../../../src/games/basket/art/pictures.ts';
import { GIANTS, outfitsFor, PAIR_PICTURES } from '../../../src/games/basket/art/together/index.ts';
import { LANDS } from '../../../src/games/basket/lands.ts';
import { loadRun } from '../../../src/games/basket/run.ts';
import { FIELD_SIZES } from '../../../src/sim/field.ts';
import { NO_INPUT } from '../../../src/sim/game.ts';
import { record } from '../../../src/sim/recording.ts';
import { masher } from '../../bots/basket-bots.js';
import { GOLDEN_RUNS } from '../../golden/runs.js';
import { stubCanvas } from '../../support/canvas.js';
import { SCREENS, surroundings, watch } from '../../support/watch.js';
import { words } from './english.js';
import { GENTLE, ORDINARY } from './rules/scene.js';

const PLACES = LANDS.flatMap((land) => Object.keys(SCREENS).map((shape) => [land, shape]));

/** Taps everyone who lives in the backdrop. */
function tapResidents(run, shape) {
  const { margin } = FIELD_SIZES[shape];
  for (const { x, y } of LAND_ART[run.land].residents[shape].creatures)
    run.tap({ x: x - margin.side, y: y - margin.top });
}

it.each(PLACES)(
  'a run in %s, %s, draws every picture that it loads, and nothing broken',
  async (land, shape) => {
    const { createCanvas, drawn } = stubCanvas();
    const { start, recording } = GOLDEN_RUNS[`basket-${shape}`];
    const onFinish = vi.fn();
    const run = await loadRun({
      ...surroundings(),
      words,
      ...start,
      land,
      bestBefore: { score: 0 },
      onFinish,
    });
    watch(run, recording, createCanvas(SCREENS[shape]), () => tapResidents(run, shape));
    expect(onFinish).toHaveBeenCalledOnce();
    expect(picturesFor(land, run.scenery, shape).filter((picture) => !drawn.has(picture))).toEqual([]);
  },
);

it.each(PLACES)(
  'a gentle round in %s, %s, is drawn to the end of its picnic, and counted once',
  async (land, shape) => {
    const { createCanvas, drawn } = stubCanvas();
    const [onFinish, saveBest, countPicnic] = [vi.fn(), vi.fn(), vi.fn()];
    const saves = { bestBefore: { score: 0 }, saveBest, countPicnic };
    const run = await loadRun({
      ...surroundings(),
      words,
      ...saves,
      seed: 1,
      shape,
      land,
      seats: [GENTLE],
      onFinish,
    });
    // Ten idle seconds, and then from side to side.
    const recording = [];
    for (let tick = 0; tick < 100 * 60; tick++) {
      record(recording, [{ ...NO_INPUT, held: tick < 600 ? [] : [tick % 240 < 120 ? 'left' : 'right'] }]);
    }
    watch(run, recording, createCanvas(SCREENS[shape]));

    const { score, seconds } = run.hud.getState();
    expect(onFinish.mock.calls).toEqual([[{ theme: land, score, seconds, gentle: true, players: 1 }]]);
    expect(countPicnic).toHaveBeenCalledOnce();
    expect(saveBest).not.toHaveBeenCalled();
    const ordinary = picturesFor(land, run.scenery, shape);
    const extra = picturesFor(land, run.scenery, shape, 'picnic').filter((each) => !ordinary.includes(each));
    expect(extra.map((picture) => drawn.has(picture))).toEqual(Array(9).fill(true));
  },
);

it.each([
  ['unicorn', 'wide', [ORDINARY, ORDINARY]],
  ['animal', 'tall', [ORDINARY, ORDINARY]],
  ['funky', 'wide', [GENTLE, ORDINARY]],
  ['witch', 'tall', [GENTLE, GENTLE]],
])('a run for two in %s, %s, is drawn to its end', async (land, shape, seats) => {
  const { createCanvas, drawn } = stubCanvas();
  const [onFinish, saveBest, countPicnic] = [vi.fn(), vi.fn(), vi.fn()];
  const saves = { bestBefore: { score: 99_999 }, saveBest, countPicnic };
  const run = await loadRun({ ...surroundings(), words, ...saves, seed: 3, shape, land, seats, onFinish });
  const [first, second, recording] = [masher(1), masher(2), []];
  for (let tick = 0; tick < 130 * 60; tick++) record(recording, [first(), second()]);
  watch(run, recording, createCanvas(SCREENS[shape]));

  const gentle = seats[0].isGentle;
  expect(onFinish.mock.calls).toEqual([[expect.objectContaining({ gentle, players: 2 })]]);
  // A score below the first player's best may still be her partner's.
  expect([saveBest, countPicnic].map(({ mock }) => mock.calls.length > 0)).toEqual([!gentle, gentle]);
  const { body, hat, mark } = outfitsFor(2)[1];
  const expected = [body, hat.picture, mark.picture, GIANTS[land].picture, PAIR_PICTURES.place];
  expect(expected.filter((picture) => !drawn.has(picture))).toEqual([]);
});
