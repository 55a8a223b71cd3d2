import { describe, expect, it } from 'vitest';
import { findsIn } from '../../src/games/dreams/rules/room/finds.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { createDreamer, newDream, progressAt, readRoom } from './dreamer.js';
import { strayFeathers } from './feathers.js';
import { isFull, print, seeds } from './figures.js';
import { follow, FOLLOWERS, gentleDream, sightOf } from './followers.js';
import { GENTLE, ORDINARY, PARTNERS } from './partners.js';
import { ROUTES } from './routes/index.js';

const SLOW = { timeout: 600_000 };
const room = readRoom('woods');
const SECTIONS = room.sections.map(({ id }, index) => ({ section: id, index }));

/** Plays a section as a reload begins it, and returns the bot. */
function cross(state, index, partner) {
  const dreamer = createDreamer(state, partner);
  dreamer.cross(index, ROUTES.woods);
  const isLast = index === SECTIONS.length - 1;
  if (isLast) dreamer.enter('hub');
  expect(isLast ? state.level.id : state.level.checkpoint).toBe(isLast ? 'hub' : index + 1);
  return dreamer;
}

describe('the searching bot', () => {
  // The camera’s tests take the whole route in every run.
  it.each(isFull ? SECTIONS : SECTIONS.slice(-2))(
    'plays $section from a reload, with presses 80 ms off, and misses nothing',
    SLOW,
    ({ section, index }) => {
      const state = newDream(progressAt('woods', section));
      const { inputs } = cross(state, index);
      print(`woods, ${section}: ${Math.round(inputs.length / 60)} s`);
      const { moons, friends } = state.progress;
      const countOf = (kind) => findsIn(room)[kind].filter((marker) => marker.section === index).length;
      expect([moons.length, friends.length]).toEqual(['moon', 'friend'].map(countOf));
      expect(strayFeathers(newDream(progressAt('woods', section)), inputs)).toEqual([]);
    },
  );

  it.each(isFull ? SECTIONS : SECTIONS.slice(1, 2))(
    'plays $section beside an idle partner',
    SLOW,
    ({ section, index }) => {
      const state = newDream(progressAt('woods', section), 1, [ORDINARY, ORDINARY]);
      const { events } = cross(state, index, PARTNERS.idle());
      expect(events.filter(({ type }) => type === 'returned')).toEqual([]);
    },
  );
});

it.each(Object.keys(FOLLOWERS))(
  'the %s follows the firefly through the wood, and lights the bear’s den',
  SLOW,
  (name) => {
    for (const seed of seeds(1, 10)) {
      const state = gentleDream({ room: 'woods', isFinished: true }, seed);
      const { counts } = follow(state, FOLLOWERS[name](seed), () => state.level.id === 'hub');
      print(`woods, ${name}: ${Math.round(state.progress.ticks / 60)} s, ${counts.rescued} rescues`);
      expect([state.level.id, counts.bearCheered]).toEqual(['hub', 1]);
      expect(counts.rescued).toBeLessThanOrEqual(3);
    }
  },
);

it.each([
  ['another', GENTLE, (seed) => FOLLOWERS.masher(seed + 10)],
  ['one who is idle', ORDINARY, () => () => NO_INPUT],
])('a follower finishes the wood beside %s', SLOW, (_, seat, partnerFor) => {
  for (const seed of seeds(1, 5)) {
    const state = newDream({ room: 'woods', isFinished: true }, seed, [GENTLE, seat]);
    const bots = [FOLLOWERS.copier(seed), partnerFor(seed)];
    while (state.level.id === 'woods' && state.progress.ticks < toTicks(15 * 60))
      step(
        state,
        state.players.map((player) => bots[player.seat](player.firefly && sightOf(player))),
      );
    print(`woods, two: ${Math.round(state.progress.ticks / 60)} s`);
    expect(state.level.id).toBe('hub');
  }
});
