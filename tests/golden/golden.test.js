import { expect, it } from 'vitest';
import { ALL_FRIENDS, ALL_MOONS, ALL_STARS } from '../../src/games/dreams/rooms/list.ts';
import { inputsOf } from '../../src/sim/recording.ts';
import { GAMES } from './games.js';
import { hashesOf } from './replay.js';
import { GOLDEN_RUNS } from './runs.js';

it.each(Object.entries(GOLDEN_RUNS))('%s plays as it was recorded', (_, run) => {
  expect(hashesOf(run)).toEqual(run.hashes);
});

it('the whole dream finds everything that one player can, unhurt, in a quarter of an hour or more', () => {
  const { start, recording } = GOLDEN_RUNS['dreams-whole'];
  const state = GAMES.dreams.start(start);
  const events = [...inputsOf(recording)].flatMap((inputs) => GAMES.dreams.step(state, inputs));
  const { stars, moons, friends, isFinished, ticks } = state.progress;
  expect(events.filter(({ type }) => type === 'hurt' || type === 'fell')).toEqual([]);
  // The last friend sleeps in the room for two.
  expect([stars.length, moons.length, friends.length, isFinished]).toEqual([
    ALL_STARS,
    ALL_MOONS,
    ALL_FRIENDS - 1,
    true,
  ]);
  expect(ticks / 60).toBeGreaterThanOrEqual(15 * 60);
});
