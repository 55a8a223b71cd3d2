import { expect, it } from 'vitest';
import { ALL_FRIENDS, ALL_MOONS, ALL_STARS, KEY_ROOMS, ROOMS } from '../../src/games/dreams/rooms/list.ts';
import { boxAround } from '../../src/sim/box.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { inputsOf } from '../../src/sim/recording.ts';
import { film } from '../games/dreams/view/film.js';
import { SCREENS } from '../support/dream-screens.js';
import { isFull, percentile, print, seeds } from './figures.js';
import { follow, FOLLOWERS, gentleDream } from './followers.js';

const SLOW = { timeout: 600_000 };

it.each(Object.keys(FOLLOWERS))('the %s finishes the gentle dream by following the firefly', SLOW, (name) => {
  const runs = seeds(1, 10).map((seed) => {
    const state = gentleDream({}, seed);
    const { counts } = follow(state, FOLLOWERS[name](seed));
    const { ticks, stars } = state.progress;
    expect(counts).toMatchObject({ keyFound: 3, maskCracked: 2, dreamEnded: 1 });
    expect([counts.hurt, counts.fell, counts.fainted, counts.doorAsked].filter(Boolean)).toEqual([]);
    // The firefly does the leading, and the rescue is seldom needed.
    expect(counts.rescued).toBeLessThanOrEqual(4);
    expect(ticks / 60).toBeLessThan(15 * 60);
    return {
      seconds: Math.round(ticks / 60),
      stars: stars.length,
      helps: counts.fireflyHelped ?? 0,
      rescues: counts.rescued,
    };
  });
  for (const figure of Object.keys(runs[0])) {
    const values = runs.map((run) => run[figure]);
    print(
      `Gentle dream, ${name}, ${figure}: ${[0, 0.5, 1].map((share) => percentile(values, share)).join(' / ')}`,
    );
  }
});

it('after the ending, the firefly leads to the stars that are left', SLOW, () => {
  const state = gentleDream({ keys: KEY_ROOMS, padlocks: 3, isFinished: true, checkpoint: 'hub/doors' });
  const wanted = isFull ? ALL_STARS : 4;
  follow(state, FOLLOWERS.masher(1), () => state.progress.stars.length === wanted);
  expect(state.progress.stars).toHaveLength(wanted);
});

it.runIf(isFull)(
  'the firefly leads on to every moon, and every friend that one player can wake',
  SLOW,
  () => {
    const state = gentleDream({ keys: KEY_ROOMS, padlocks: 3, isFinished: true, checkpoint: 'hub/doors' });
    const counts = () => [state.progress.moons.length, state.progress.friends.length];
    const all = [ALL_MOONS, ALL_FRIENDS - Number(ROOMS.playground.hasFriend)];
    follow(state, FOLLOWERS.copier(2), () => String(counts()) === String(all));
    expect(counts()).toEqual(all);
  },
);

it.runIf(isFull)('a player who only ever holds right and jump is helped to the ending', SLOW, () => {
  const state = gentleDream();
  follow(state, () => ({ ...NO_INPUT, held: ['right', 'jump'] }));
  print(`Gentle dream, right and jump: ${Math.round(state.progress.ticks / 60)} s`);
  expect(state.isOver).toBe(true);
});

it('the firefly is in sight on a small phone whenever it is leading', SLOW, () => {
  const start = { room: 'tower' };
  const played = gentleDream(start);
  const { recording } = follow(played, FOLLOWERS.holder(1), () => played.level.id === 'hub');
  for (const screen of SCREENS.filter(({ name }) => name.includes('small'))) {
    const state = gentleDream(start);
    const shoot = film(state, screen);
    let [unseen, longest] = [0, 0];
    for (const inputs of inputsOf(recording)) {
      const { shows } = shoot(inputs);
      const { firefly } = state.players[0];
      unseen = firefly.helping || shows(boxAround(firefly, 20)) ? 0 : unseen + 1;
      longest = Math.max(longest, unseen);
    }
    expect(longest / 60).toBeLessThan(1);
  }
});
