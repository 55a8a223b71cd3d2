import { expect, it } from 'vitest';
import { LUNAFUR } from '../../../../src/games/dreams/art/lunafur/index.ts';
import { readRooms } from '../../../../src/games/dreams/rooms/index.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { GOLDEN_RUNS } from '../../../golden/runs.js';
import { stubCanvas } from '../../../support/canvas.js';
import { loadEveryRoom } from '../../../support/downloads.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';

/** Returns the names of the sections that it went through, and the pictures that it drew. */
async function watchDream(name, size) {
  const { createCanvas, drawn } = stubCanvas();
  const { start, recording } = GOLDEN_RUNS[name];
  await loadEveryRoom();
  const run = await loadRun({
    ...surroundings(),
    seed: start.seed,
    state: { ...newProgress(), ...start.progress },
  });
  const sections = new Set([run.hud.getState().checkpointName]);
  run.hud.subscribe(({ checkpointName }) => sections.add(checkpointName));
  run.fit({ ...size, clear: { left: 0, top: 0, right: size.width, bottom: size.height } });
  watch(run, recording, createCanvas(size));
  return { sections, drawn };
}

it.each(Object.keys(SCREENS))(
  'the whole dream, %s, draws every section and all of Lunafur, and nothing broken',
  async (shape) => {
    const { sections, drawn } = await watchDream('dreams-whole', SCREENS[shape]);
    const everySection = Object.values(readRooms()).flatMap((room) => room.sections.map(({ name }) => name));
    expect(sections).toEqual(new Set(everySection));
    expect(Object.keys(LUNAFUR).filter((part) => !drawn.has(LUNAFUR[part]))).toEqual([]);
  },
);

it.each(['dreams-gaps', 'dreams-fight', 'dreams-lair'])(
  'the hurts and falls of %s draw nothing broken',
  async (name) => {
    const { drawn } = await watchDream(name, SCREENS.wide);
    expect(drawn.size).toBeGreaterThan(30);
  },
);
