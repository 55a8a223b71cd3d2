import { expect, it } from 'vitest';
import { loadRun as loadBasket } from '../../src/games/basket/run.ts';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { loadRun as loadDreams } from '../../src/games/dreams/run.ts';
import { loadRun as loadFarm } from '../../src/games/farm/run.ts';
import { densityFor } from '../../src/runtime/canvas/density.ts';
import { print } from '../bots/figures.js';
import { GAMES } from '../golden/games.js';
import { GOLDEN_RUNS } from '../golden/runs.js';
import { stubCanvas } from '../support/canvas.js';
import { loadEveryRoom } from '../support/downloads.js';
import { SCREENS } from '../support/dream-screens.js';
import { surroundings, watch } from '../support/watch.js';
import { words as basketWords } from './basket/english.js';
import { words } from './dreams/english.js';

const TOURS = {
  'basket-wide': (start) =>
    loadBasket({ ...surroundings(), words: basketWords, ...start, land: 'funky', bestBefore: { score: 0 } }),
  'farm-season': (start) => loadFarm({ ...surroundings(), state: GAMES.farm.start(start) }),
  async 'dreams-whole'({ seed }, layout) {
    await loadEveryRoom();
    const run = await loadDreams({ ...surroundings(), words, seed, state: newProgress() });
    run.fit(layout);
    return run;
  },
};

const TOUCHED = SCREENS.find(({ name }) => name === 'a sideways tablet').layout;

/** The most megabytes of canvas, and the size in CSS pixels at a ratio of 2. Without thumbs, Dreams draws larger. */
const WINDOWS = [
  { device: 'a tablet', limit: 120, width: 1080, height: 810, layout: TOUCHED },
  { device: 'a tablet with a gamepad', limit: 120, width: 1080, height: 810 },
  { device: 'a large tablet', limit: 200, width: 1366, height: 1024 },
  { device: 'a large tablet, upright', limit: 200, width: 1024, height: 1366 },
  { device: 'a 4K window', limit: 200, width: 3840, height: 2160 },
];

it.each(Object.keys(TOURS).flatMap((name) => WINDOWS.map((window) => ({ name, ...window }))))(
  '$name on $device never holds more than $limit MB of canvases',
  async ({ name, device, limit, width, height, layout }) => {
    const clear = { left: 0, top: 0, right: width, bottom: height };
    const { createCanvas, megabytes } = stubCanvas();
    const { start, recording } = GOLDEN_RUNS[name];
    const density = densityFor(2, 0, width * height);
    const run = await TOURS[name](start, layout ?? { width, height, clear });
    let most = 0;
    const canvas = createCanvas({ width: Math.round(width * density), height: Math.round(height * density) });
    watch(run, recording, canvas, () => (most = Math.max(most, megabytes())));
    print(`${name} on ${device}: ${Math.round(most)} MB`);
    expect(most).toBeLessThanOrEqual(limit);
  },
);
