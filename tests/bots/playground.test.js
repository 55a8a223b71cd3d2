import { describe, expect, it } from 'vitest';
import { isHooked } from '../../src/games/dreams/rules/player/clouds.ts';
import { parseRooms } from '../../src/games/dreams/rules/room-text/parse-room.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { distance } from '../../src/sim/box.ts';
import { NO_INPUT, toTicks } from '../../src/sim/game.ts';
import { findWay } from './dream-search.js';
import { TEXTS } from './dreamer.js';
import { isFull, percentile, print, seeds } from './figures.js';
import { FOLLOWERS } from './followers.js';
import { atTheFair, crossTogether, GENTLE, ORDINARY, SECTIONS } from './playground-pair.js';

const SLOW = { timeout: 600_000 };
/** No search in `rooms.test.js` has needed more than 92. */
const TRIES = 100;
const count = (events, type) => events.filter((event) => event.type === type).length;

describe('two bots', () => {
  it('go from the first lamp to the fireworks, and home', () => {
    const state = atTheFair(SECTIONS[0]);
    const events = SECTIONS.flatMap(() => crossTogether(state).events);
    while (state.passage) step(state, [NO_INPUT, NO_INPUT]);
    print(`The room for two: ${Math.round(state.progress.ticks / 60)} s`);

    expect(['checkpoint', 'celebrated', 'fell'].map((type) => count(events, type))).toEqual([8, 1, 0]);
    expect(state.level.id).toBe('hub');
    expect(state.progress).toMatchObject({ keys: [], stars: [], won: ['playground/finale'] });
  });

  it.each(SECTIONS)('cross %s from a reload', (id) => {
    const state = atTheFair(id);
    crossTogether(state);
    expect(state.progress.checkpoint).toBe(
      id === 'finale' ? 'hub/doors' : `playground/${SECTIONS[SECTIONS.indexOf(id) + 1]}`,
    );
  });
});

describe('the searching bot', SLOW, () => {
  /** The rules turn one player away, so here the room is told that one will do. */
  function forOne(text) {
    const rooms = parseRooms({ ...TEXTS, playground: text });
    return { ...rooms, playground: { ...rooms.playground, players: 1 } };
  }

  /** It heads for each silent bell, empty hook or waiting ball in turn, and wins by opening the gate. */
  function search(start) {
    const here = start.level.checkpoint;
    const isHere = ({ section }) => section === here;
    const jobs = ({ level }) => [
      ...level.fair.balls.filter(isHere).flatMap(({ hoops, hits }) => hoops.slice(hits)),
      ...level.fair.bells.filter((bell) => isHere(bell) && bell.ringing === 0),
      ...level.room.markers.filter((each) => isHere(each) && each.kind === 'hook' && !isHooked(level, each)),
    ];
    return findWay(
      start,
      {
        name: 'the gate',
        isReached: ({ level }) => level.gates[here].sunGate || level.checkpoint > here,
        distance: (state) =>
          jobs(state).length * 1000 +
          Math.min(1000, ...jobs(state).map((job) => distance(job, state.players[0]))),
        distanceOnward: () => 0,
      },
      { tries: TRIES },
    );
  }

  // An idle partner's head can only help him, so the quick run makes do with that.
  it.runIf(isFull).each(SECTIONS)('cannot finish %s alone', (id) => {
    expect(() => search(atTheFair(id, [ORDINARY], forOne(TEXTS.playground)))).toThrow('No way');
  });

  it.each(SECTIONS)('cannot finish %s with an idle partner', (id) => {
    expect(() => search(atTheFair(id))).toThrow('No way');
  });

  it.each([
    ['bells', 'its bells nearer', (text) => text.replace('!............!', '!...!.........')],
    ['leg-up', 'no fog', (text) => text.replaceAll('%', '.')],
    ['hooks', 'both hooks his', (text) => text.replace('.q.', '.p.')],
    ['see-saw', 'no fog', (text) => text.replaceAll('%', '.')],
  ])('does finish %s with %s', (id, _, ease) => {
    expect(search(atTheFair(id, [ORDINARY], forOne(ease(TEXTS.playground))))).not.toEqual([]);
  });
});

describe('with a firefly', SLOW, () => {
  /** Each bot sees only its own firefly. A seat with no bot is idle. Returns the seconds taken, and the events. */
  function follow(state, bots, mostSeconds, isDone) {
    const events = [];
    while (state.progress.ticks < toTicks(mostSeconds) && !isDone()) {
      const inputs = state.players.map(
        ({ x, firefly }, seat) => bots[seat]?.({ across: firefly.x - x, cue: firefly.cue }) ?? NO_INPUT,
      );
      events.push(...step(state, inputs));
    }
    return { seconds: Math.round(state.progress.ticks / 60), events };
  }

  it.each([
    ['holder', 'copier'],
    ['copier', 'masher'],
    ['masher', 'holder'],
    ['holder', 'holder'],
  ])('a %s and a %s are led through the whole room', (...names) => {
    const times = seeds(1, 10).map((seed) => {
      const state = atTheFair(SECTIONS[0], [GENTLE, GENTLE]);
      const bots = names.map((name, seat) => FOLLOWERS[name](2 * seed + seat));
      const { seconds, events } = follow(state, bots, 8 * 60, () => state.level.id === 'hub');
      expect([state.progress.checkpoint, count(events, 'celebrated')]).toEqual(['hub/doors', 1]);
      return seconds;
    });
    print(
      `The room for two, ${names.join(' and ')}: ${[0, 0.5, 1].map((at) => percentile(times, at)).join(' / ')} s`,
    );
  });

  it.each(Object.keys(FOLLOWERS))('a %s plays her part beside a partner who has none', (name) => {
    const state = atTheFair(SECTIONS[0], [ORDINARY, GENTLE]);
    const follower = FOLLOWERS[name](1);
    const events = SECTIONS.flatMap(() => crossTogether(state, follower).events);
    expect([state.progress.checkpoint, count(events, 'celebrated')]).toEqual(['hub/doors', 1]);
  });

  it.each(SECTIONS)('neither seat is helped or carried through %s while the other is idle', (id) => {
    for (const seat of [0, 1]) {
      const state = atTheFair(id, [GENTLE, GENTLE]);
      const here = state.level.checkpoint;
      const bots = { [seat]: FOLLOWERS.masher(seat) };
      follow(state, bots, isFull ? 300 : 40, () => false);
      expect([state.level.checkpoint, state.level.gates[here].sunGate]).toEqual([here, false]);
    }
  });
});
