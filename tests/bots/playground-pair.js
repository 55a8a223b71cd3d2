import { isHooked } from '../../src/games/dreams/rules/player/clouds.ts';
import { parseRooms } from '../../src/games/dreams/rules/room-text/parse-room.ts';
import { createState } from '../../src/games/dreams/rules/room/level.ts';
import { hooksIn } from '../../src/games/dreams/rules/room/mechanisms.ts';
import { newProgress } from '../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { TEXTS } from './dreamer.js';

// Two scripted players for the room for two. A script is a generator that yields the buttons held in each tick.

const MOST_TICKS = 60 * 60;
const ROOMS = parseRooms(TEXTS);

export const SECTIONS = ROOMS.playground.sections.map(({ id }) => id);
export const [ORDINARY, GENTLE] = [{ isGentle: false }, { isGentle: true }];

/** A dream that opens at one of the room's lamps, as it would after a reload. */
export function atTheFair(section, seats = [ORDINARY, ORDINARY], rooms = ROOMS) {
  const reached = SECTIONS.slice(0, SECTIONS.indexOf(section) + 1).map((id) => `playground/${id}`);
  return createState(
    rooms,
    { ...newProgress(), room: 'playground', checkpoint: reached.at(-1), reached },
    1,
    seats,
  );
}

/** What one seat can do in one section. Places across are the section's columns. */
function hands(state, seat, index) {
  const me = () => state.players[seat];
  const section = state.level.room.sections[index];
  const xOf = (column) => section.left + (column + 0.5) * TILE;
  const toward = (x) => (Math.abs(x - me().x) < 12 ? [] : [x < me().x ? 'left' : 'right']);
  const hooks = () => hooksIn(state.level.room)[index].toSorted((a, b) => a.x - b.x);
  const ball = () => state.level.fair.balls.find((each) => each.section === index);

  function* until(isDone, buttons = () => []) {
    while (!isDone()) yield buttons();
  }

  function* leap(x = me().x, isDone = () => me().footing) {
    yield ['jump', ...toward(x)];
    yield* until(isDone, () => ['jump', ...toward(x)]);
    yield [];
  }

  /** It swings at whatever is in the way, and jumps it. */
  function* go(x, isThere = () => toward(x).length === 0 && me().footing) {
    while (!isThere()) {
      yield toward(x);
      if (!me().footing || me().speedX !== 0 || toward(x).length === 0) continue;
      yield ['swing'];
      yield* leap(x, () => me().speedY >= 0);
    }
    yield* until(() => me().speedX === 0);
  }

  function* hang(hook) {
    yield* until(
      () => Math.abs(me().x - hook.x) < 50 && Math.abs(me().y - hook.y) < 35,
      () => ['jump', ...toward(hook.x)],
    );
    yield [];
    yield ['jump'];
    yield [];
  }

  return {
    until,
    leap,
    partner: () => state.players[1 - seat],
    isOpen: () => state.level.gates[index].sunGate,
    hits: () => ball().hits,
    walk: (column) => go(xOf(column)),
    runTo: (column) => go(xOf(column), () => me().x > xOf(column) - 16),
    isAt: (player, column) => Math.abs(player.x - xOf(column)) < 16 && player.footing,
    hangOwn: () => hang(hooks().find((hook) => hook.seat === seat)),
    /** Fills its own hooks, and waits to step on each of the other's. */
    *stepAcross() {
      for (const hook of hooks()) {
        if (hook.seat === seat) yield* hang(hook);
        else {
          yield* until(() => isHooked(state.level, hook));
          yield* leap(hook.x);
        }
      }
    },
    leapTo: (column) => leap(xOf(column)),
    *bounceUntil(isDone) {
      while (!isDone()) yield* me().footing ? leap() : until(() => me().footing || isDone());
    },
    *bat(hit) {
      yield* until(() => ball().hits > hit || (ball().hits === hit && ball().flight === null));
      if (ball().hits === hit) yield ['swing'];
    },
    /** Onto the next lamp, or through the door. */
    *goOn() {
      const next = state.level.room.sections[index + 1]?.checkpoint;
      const { x } = next ?? state.level.room.markers.find(({ kind }) => kind === 'door');
      yield* go(x);
      if (!next) yield* until(() => state.passage);
    },
  };
}

/** P.J. takes the blue end, and his sister stamps on hers. After that each comes down and flings the other. */
function* seeSaw(my, seat, pivot, isDone) {
  const end = pivot + (seat === 0 ? -2 : 2);
  yield* my.walk(end);
  if (seat === 1) {
    yield* my.until(() => my.isAt(my.partner(), pivot - 2));
    yield* my.leap();
  }
  yield* my.until(isDone);
}

function* legUp(my, seat, column, isDone) {
  yield* my.walk(column);
  yield* seat === 1 ? my.bounceUntil(isDone) : my.until(isDone);
}

/** By section: what each seat does until the gate is open. */
const SCRIPTS = {
  *bells(my, seat) {
    yield* my.walk(seat === 0 ? 23 : 10);
    yield* my.bounceUntil(my.isOpen);
  },
  'leg-up': (my, seat) => legUp(my, seat, 12, my.isOpen),
  *hooks(my, seat) {
    yield* my.runTo(seat === 0 ? 21 : 9);
    yield* my.hangOwn();
  },
  *steps(my) {
    yield* my.walk(7);
    yield* my.stepAcross();
    yield* my.leapTo(26);
  },
  'see-saw': (my, seat) => seeSaw(my, seat, 13, my.isOpen),
  *ball(my, seat) {
    yield* my.walk(seat === 0 ? 9 : 19);
    for (const hit of [0, 2, 4]) yield* my.bat(hit + seat);
  },
  *'helter-skelter'(my) {
    yield* my.walk(6);
    yield* my.stepAcross();
    yield* my.leapTo(21);
  },
  *gallery(my, seat, state) {
    const isUpstairs = () => state.players[0].footing?.on === 'tile' && state.players[0].y < 11 * TILE;
    yield* seeSaw(my, seat, 11, isUpstairs);
    yield* my.walk(26);
    yield* my.bounceUntil(my.isOpen);
  },
  *finale(my, seat) {
    if (seat === 0) {
      yield* my.walk(7);
      yield* my.bat(0);
    }
    yield* legUp(my, seat, 13, () => my.hits() > 1);
    yield* seeSaw(my, seat, 23, () => my.hits() === 4);
  },
};

/**
 * Plays the section of the lit lamp, and on to the next lamp or the door. With a `follower`, that plays the second
 * seat by its firefly. Returns each tick's inputs, and the events.
 */
export function crossTogether(state, follower) {
  const index = state.level.checkpoint;
  const { id } = state.level.room.sections[index];
  const scripts = state.players.map(function* (_, seat) {
    const my = hands(state, seat, index);
    const sight = ({ x, firefly }) => ({ across: firefly.x - x, cue: firefly.cue });
    if (follower && seat === 1) {
      yield* my.until(
        () => state.level.checkpoint > index,
        () => follower(sight(state.players[1])).held,
      );
      return;
    }
    yield* SCRIPTS[id](my, seat, state);
    yield* my.until(my.isOpen);
    yield* my.goOn();
  });
  const [inputs, events] = [[], []];
  for (;;) {
    const turns = scripts.map((script) => script.next());
    if (turns.every(({ done }) => done) || state.passage) return { inputs, events };
    if (inputs.length > MOST_TICKS) {
      const { left } = state.level.room.sections[index];
      const places = state.players.map(({ x, y }) => [(x - left) / TILE, y / TILE].map((n) => n.toFixed(1)));
      throw new Error(`Stuck in "${id}", at ${places.join(' and ')}.`);
    }
    const before = inputs.at(-1);
    inputs.push(
      turns.map(({ value: held = [] }, seat) => ({
        ...NO_INPUT,
        held,
        pressed: held.filter((action) => !before?.[seat].held.includes(action)),
      })),
    );
    events.push(...step(state, inputs.at(-1)));
  }
}
