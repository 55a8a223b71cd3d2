import { expect, it, vi } from 'vitest';
import { FIREFLY } from '../../../../src/games/dreams/art/firefly/index.ts';
import { LUNAFUR } from '../../../../src/games/dreams/art/lunafur/index.ts';
import { readRooms } from '../../../../src/games/dreams/rooms/index.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { loadRun } from '../../../../src/games/dreams/run.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { follow, FOLLOWERS, gentleDream } from '../../../bots/followers.js';
import { GOLDEN_RUNS } from '../../../golden/runs.js';
import { stubCanvas } from '../../../support/canvas.js';
import { loadEveryRoom } from '../../../support/downloads.js';
import { SCREENS, surroundings, watch } from '../../../support/watch.js';
import { words } from '../english.js';

/** Returns the sections that it went through, and the pictures that it drew. */
async function watchDream({ start, recording }, size, options) {
  const { createCanvas, drawn } = stubCanvas();
  await loadEveryRoom();
  const run = await loadRun({
    ...surroundings(),
    words,
    ...options,
    seed: start.seed,
    state: { ...newProgress(), ...start.progress },
  });
  const placeOf = ({ room, checkpointId }) => `${room}/${checkpointId}`;
  const sections = new Set([placeOf(run.hud.getState())]);
  run.hud.subscribe((hud) => sections.add(placeOf(hud)));
  run.fit({ ...size, clear: { left: 0, top: 0, right: size.width, bottom: size.height } });
  watch(run, recording, createCanvas(size));
  return { sections, drawn };
}

it.each(Object.keys(SCREENS))(
  'the whole dream, %s, draws every section and all of Lunafur, and nothing broken',
  async (shape) => {
    const { sections, drawn } = await watchDream(GOLDEN_RUNS['dreams-whole'], SCREENS[shape]);
    const forOne = Object.values(readRooms()).filter(({ players }) => players === 1);
    const everySection = forOne.flatMap((room) => room.sections.map(({ id }) => `${room.name}/${id}`));
    expect(sections).toEqual(new Set(everySection));
    expect(Object.keys(LUNAFUR).filter((part) => !drawn.has(LUNAFUR[part]))).toEqual([]);
  },
);

it.each(['dreams-gaps', 'dreams-fight', 'dreams-lair'])(
  'the hurts and falls of %s draw nothing broken',
  async (name) => {
    const { drawn } = await watchDream(GOLDEN_RUNS[name], SCREENS.wide);
    expect(drawn.size).toBeGreaterThan(30);
  },
);

it(
  'the gentle dream draws all of the firefly and the bubble, and ends as a gentle one',
  { timeout: 120_000 },
  async () => {
    const copier = FOLLOWERS.copier(1);
    const state = gentleDream();
    // It begins at rest, to be shown an arrow.
    const { recording } = follow(state, (sight) => (state.progress.ticks < 120 ? NO_INPUT : copier(sight)));
    const onFinish = vi.fn();
    const options = { seats: [{ isGentle: true }], onFinish };
    const { drawn } = await watchDream({ start: { seed: 1 }, recording }, SCREENS.tall, options);
    expect(Object.keys(FIREFLY).filter((part) => !drawn.has(FIREFLY[part]))).toEqual([]);
    expect(onFinish.mock.calls).toEqual([[expect.objectContaining({ gentle: true, players: 1 })]]);
  },
);
