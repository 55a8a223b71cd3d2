import { expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../src/sim/game.ts';
import { createDreamer, newDream } from './dreamer.js';
import { print, seeds } from './figures.js';
import { follow, FOLLOWERS, gentleDream } from './followers.js';

const SLOW = { timeout: 600_000 };

/** A phase runs from the last crack, or the door, to the next, so it takes in her entrance and the climb. */
function fight(style, seed) {
  const dreamer = createDreamer(newDream({ room: 'lair' }, seed));
  const seconds = dreamer.beatLunafur(style).map((ticks) => Math.round(ticks / TICKS_PER_SECOND));
  print(`Lunafur, ${style}: ${seconds.join(', ')} s`);
  const count = (wanted) => dreamer.events.filter(({ type }) => type === wanted).length;
  expect(['hurt', 'maskCracked', 'maskBroke', 'dreamEnded'].map(count)).toEqual([0, 2, 1, 1]);
  return { seconds, count };
}

it.each(seeds(1, 3))(
  'a fighter whose presses are 80 ms off takes 20 to 30 s a phase (seed %i)',
  SLOW,
  (seed) => {
    const { seconds, count } = fight('fighter', seed);
    expect(seconds.filter((each) => each < 20 || each > 30)).toEqual([]);
    expect(Math.min(count('pawBatted'), count('shotBatted'))).toBeGreaterThan(2);
  },
);

it('one who only dodges gets there too, in 45 to 60 s a phase', SLOW, () => {
  const { seconds, count } = fight('dodger', 0);
  expect(seconds.filter((each) => each < 45 || each > 60)).toEqual([]);
  expect(count('pieceKnocked')).toBe(0);
});

it.each(Object.keys(FOLLOWERS))('the firefly leads the %s to bop her paws', SLOW, (name) => {
  for (const seed of seeds(2, 10)) {
    const state = gentleDream({ room: 'lair' }, seed);
    const { counts } = follow(state, FOLLOWERS[name](seed));
    print(
      `Gentle Lunafur, ${name}: ${Math.round(state.progress.ticks / TICKS_PER_SECOND)} s, ${counts.pawBatted} paws, ${counts.pieceFell ?? 0} fell`,
    );
    expect(counts).toMatchObject({ dreamEnded: 1, bossYawned: 3 });
    expect(counts.pieceKnocked).toBeGreaterThan(counts.pieceFell ?? 0);
  }
});
