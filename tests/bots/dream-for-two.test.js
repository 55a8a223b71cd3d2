import { describe, expect, it } from 'vitest';
import { KEY_ROOMS } from '../../src/games/dreams/rooms/list.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { toTicks } from '../../src/sim/game.ts';
import { createDreamer, newDream, progressAt, readRoom } from './dreamer.js';
import { isFull, print, seeds } from './figures.js';
import { FOLLOWERS, sightOf } from './followers.js';
import { GENTLE, ORDINARY, PARTNERS } from './partners.js';
import { ROUTES } from './routes/index.js';

const SLOW = { timeout: 900_000 };

/** Plays to the ending, or for half an hour. Returns how often each seat met each kind of event. */
function playOut(state, bots) {
  const counts = [{}, {}];
  for (let tick = 0; tick < toTicks(30 * 60) && !state.isOver; tick++) {
    const inputs = bots.map((bot) => bot(state));
    // A door asks an ordinary first seat where to begin.
    if (state.asking) inputs[0] = { ...inputs[0], commands: [{ type: 'goIn', section: 0 }] };
    for (const { type, seat } of step(state, inputs))
      if (counts[seat]) counts[seat][type] = (counts[seat][type] ?? 0) + 1;
  }
  return counts;
}

function follower(name, seed, seat) {
  const bot = FOLLOWERS[name](seed);
  return ({ players }) => bot(sightOf(players[seat]));
}

it('two who follow their fireflies finish the dream, and both have a hand in it', SLOW, () => {
  for (const seed of seeds(1, 5)) {
    const state = newDream({}, seed, [GENTLE, GENTLE]);
    const counts = playOut(state, [follower('copier', seed, 0), follower('masher', seed + 10, 1)]);
    print(`Two followers: ${Math.round(state.progress.ticks / 60)} s`);
    expect(state.progress).toMatchObject({ isFinished: true, isShared: true });
    for (const { checkpoint, nightmareHit } of counts)
      expect(Math.min(checkpoint, nightmareHit)).toBeGreaterThan(0);
  }
});

const SECTIONS = ['hub', ...KEY_ROOMS].flatMap((room) =>
  readRoom(room).sections.map(({ id }, index) => ({ room, section: id, index })),
);
/** Where a partner has most to spoil. */
const FRAGILE = new Set(['moon', 'doors']);

describe.each(Object.keys(PARTNERS))('beside a partner who is %s', (kind) => {
  const tries = kind === 'idle' ? [0] : seeds(1, 2);

  it.each(SECTIONS.filter(({ section }) => isFull || FRAGILE.has(section)))(
    'the dreamer finishes $section',
    SLOW,
    ({ room, section, index }) => {
      for (const seed of tries) {
        const state = newDream(progressAt(room, section), seed, [ORDINARY, ORDINARY]);
        const dreamer = createDreamer(state, PARTNERS[kind](seed));
        dreamer.cross(index, ROUTES[room] ?? {});
        const beyond = room === 'hub' ? 'tower' : 'hub';
        const isLast = index === state.level.room.sections.length - 1;
        if (isLast) dreamer.enter(beyond);
        expect(isLast ? state.level.id : state.level.checkpoint).toBe(isLast ? beyond : index + 1);
        expect(state.progress.keys).toEqual(isLast && room !== 'hub' ? [room] : []);
      }
    },
  );

  it('the dreamer beats Lunafur', SLOW, () => {
    const state = newDream({ room: 'lair', keys: KEY_ROOMS, cracks: isFull ? 0 : 2 }, 1, [
      ORDINARY,
      ORDINARY,
    ]);
    createDreamer(state, PARTNERS[kind](1)).beatLunafur();
    expect(state.progress.isFinished).toBe(true);
  });

  const MIXES = [
    { mix: 'the second seat of an ordinary dream', seats: [ORDINARY, GENTLE], seat: 1 },
    { mix: 'the first seat, with an ordinary partner', seats: [GENTLE, ORDINARY], seat: 0 },
    { mix: 'the second seat of a gentle dream', seats: [GENTLE, GENTLE], seat: 1 },
  ];

  it.each(MIXES.slice(0, isFull ? undefined : 1))(
    'a follower finishes the whole dream from $mix',
    SLOW,
    ({ mix, seats, seat }) => {
      for (const seed of tries) {
        const state = newDream({}, seed, seats);
        const bots = seats.map((_, each) =>
          each === seat ? follower('copier', seed, seat) : PARTNERS[kind](seed),
        );
        playOut(state, bots);
        const { ticks, isFinished, checkpoint } = state.progress;
        print(`Beside one who is ${kind}, from ${mix}: ${Math.round(ticks / 60)} s`);
        expect({ seed, checkpoint, isFinished }).toEqual({ seed, checkpoint, isFinished: true });
      }
    },
  );
});
