import { expect, it, vi } from 'vitest';
import { newProgress } from '../../../src/games/dreams/rules/room/progress.ts';
import { loadRun } from '../../../src/games/dreams/run.ts';
import { NO_INPUT } from '../../../src/sim/game.ts';
import { stubCanvas } from '../../support/canvas.js';
import { surroundings } from '../../support/watch.js';
import { words } from './english.js';

const hubsLook = vi.hoisted(() => {
  let arrive;
  return { arrival: new Promise((resolve) => (arrive = resolve)), arrive };
});

vi.mock('../../../src/games/dreams/art/looks/castles/index.ts', async (original) => {
  await hubsLook.arrival;
  return original();
});

const TICKS = 120;
const RUNNING = { ...NO_INPUT, held: ['right'] };

async function setOffHome() {
  const progress = { ...newProgress(), room: 'gaps' };
  const run = await loadRun({ ...surroundings(), words, seed: 1, state: progress });
  const recording = run.record();
  run.send({ type: 'goHome' });
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) run.tick([RUNNING], 1);
  };
  return { run, progress, recording, play };
}

it('a dream that waits at a door is the same dream as one that does not', async () => {
  stubCanvas();
  const slow = await setOffHome();
  slow.play(1000);
  expect([slow.run.hud.getState().room, slow.run.isWaiting.getState()]).toEqual(['gaps', true]);
  hubsLook.arrive();
  await vi.waitUntil(() => !slow.run.isWaiting.getState(), 30_000);
  slow.play(TICKS - slow.progress.ticks);

  const quick = await setOffHome();
  quick.play(TICKS);
  expect(quick.run.hud.getState().room).toBe('hub');
  expect([slow.run.hud.getState(), slow.progress, slow.recording]).toEqual([
    quick.run.hud.getState(),
    quick.progress,
    quick.recording,
  ]);
});
