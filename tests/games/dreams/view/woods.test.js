import { expect, it } from 'vitest';
import { WOODS_STILLS } from '../../../../src/games/dreams/art/things/woods-art.ts';
import { WOODS_THINGS } from '../../../../src/games/dreams/art/things/woods/index.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { follow, FOLLOWERS, gentleDream } from '../../../bots/followers.js';
import { stubCanvas } from '../../../support/canvas.js';
import { loadEveryRoom } from '../../../support/downloads.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';

it('a way through the wood draws all of its things, and nothing broken', { timeout: 120_000 }, async () => {
  const state = gentleDream({ room: 'woods' });
  const { recording } = follow(state, FOLLOWERS.copier(1), () => state.progress.room !== 'woods');
  const { createCanvas, drawn } = stubCanvas();
  await loadEveryRoom();
  const start = { seed: 1, seats: [{ isGentle: true }], state: { ...newProgress(), room: 'woods' } };
  const run = await loadRun({ ...surroundings(), words, ...start });
  const { width, height } = SCREENS.wide;
  run.fit({ width, height, clear: { left: 0, top: 0, right: width, bottom: height } });
  watch(run, recording, createCanvas(SCREENS.wide));
  const unseen = Object.entries({ ...WOODS_STILLS, ...WOODS_THINGS }).filter(
    ([, picture]) => !drawn.has(picture),
  );
  expect(unseen.map(([name]) => name)).toEqual([]);
});
