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
const room = readRoom('clocks');
const SECTIONS = room.sections.map(({ id }, index) => ({ section: id, index }));

const SECRETS = [...findsIn(room).moon, ...findsIn(room).friend];
/** Those with a moon or the friend, and the last. The recorded demonstrations cross the rest. */
const SOME = SECTIONS.filter(
  ({ index }) => index === SECTIONS.length - 1 || SECRETS.some(({ section }) => section === index),
);

/** Plays a section as a reload begins it, and returns the bot. */
function cross(state, index, partner) {
  const dreamer = createDreamer(state, partner);
  dreamer.cross(index, ROUTES.clocks);
  const isLast = index === SECTIONS.length - 1;
  if (isLast) dreamer.enter('hub');
  expect(isLast ? state.level.id : state.level.checkpoint).toBe(isLast ? 'hub' : index + 1);
  return dreamer;
}

describe('the searching bot', () => {
  it.each(isFull ? SECTIONS : SOME)(
    'plays $section from a reload, with presses 80 ms off, and misses nothing',
    SLOW,
    ({ section, index }) => {
      const state = newDream(progressAt('clocks', section));
      const { inputs } = cross(state, index);
      print(`clocks, ${section}: ${Math.round(inputs.length / 60)} s`);
      const { moons, friends } = state.progress;
      const countOf = (kind) => findsIn(room)[kind].filter((marker) => marker.section === index).length;
      expect([moons.length, friends.length]).toEqual(['moon', 'friend'].map(countOf));
      expect(strayFeathers(newDream(progressAt('clocks', section)), inputs)).toEqual([]);
    },
  );

  it.each(isFull ? SECTIONS : SECTIONS.slice(1, 2))(
    'plays $section beside an idle partner',
    SLOW,
    ({ section, index }) => {
      const state = newDream(progressAt('clocks', section), 1, [ORDINARY, ORDINARY]);
      const { events } = cross(state, index, PARTNERS.idle());
      expect(events.filter(({ type }) => type === 'returned')).toEqual([]);
    },
  );
});

it.each(Object.keys(FOLLOWERS))(
  'the %s follows the firefly through the clock, and rings the bell',
  SLOW,
  (name) => {
    for (const seed of seeds(1, 10)) {
      const state = gentleDream({ room: 'clocks', isFinished: true }, seed);
      const { counts } = follow(state, FOLLOWERS[name](seed), () => state.level.id === 'hub');
      print(`clocks, ${name}: ${Math.round(state.progress.ticks / 60)} s, ${counts.rescued} rescues`);
      expect([state.level.id, counts.dawnBroke]).toEqual(['hub', 1]);
      // It leads him to the hourglasses, and not past them.
      expect(counts.turnedOver).toBeGreaterThanOrEqual(SECTIONS.length);
      expect(counts.rescued).toBeLessThanOrEqual(3);
    }
  },
);

it.each([
  ['another', GENTLE, (seed) => FOLLOWERS.masher(seed + 10)],
  ['one who is idle', ORDINARY, () => () => NO_INPUT],
])('a follower finishes the clock beside %s', SLOW, (_, seat, partnerFor) => {
  for (const seed of seeds(1, 5)) {
    const state = newDream({ room: 'clocks', isFinished: true }, seed, [GENTLE, seat]);
    const bots = [FOLLOWERS.copier(seed), partnerFor(seed)];
    while (state.level.id === 'clocks' && state.progress.ticks < toTicks(15 * 60))
      step(
        state,
        state.players.map((player) => bots[player.seat](player.firefly && sightOf(player))),
      );
    print(`clocks, two: ${Math.round(state.progress.ticks / 60)} s`);
    expect(state.level.id).toBe('hub');
  }
});
