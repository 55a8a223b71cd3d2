import { createState } from '../../../../src/games/basket/rules/state.ts';
import { step } from '../../../../src/games/basket/rules/step.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';

export const ORDINARY = { isGentle: false };
export const GENTLE = { isGentle: true };

/** A run in which nothing falls but what the test drops. */
export function emptySky(shape = 'wide', seats = [ORDINARY]) {
  const state = createState(1, shape, seats);
  state.director.cues = [{ tick: Infinity, kind: 'treat', x: 0 }];
  return state;
}

/** Puts a thing so that it reaches the rim on the next tick, `offset` from a basket's centre. */
export function drop(state, kind, offset = 0, seat = 0) {
  state.things.push({
    id: 0,
    kind,
    x: state.baskets[seat].x + offset,
    y: state.field.rimY - 1,
    speed: 240,
    waited: 0,
  });
}

/** Plays some ticks, and returns what happened in them. */
export function advance(state, ticks, input = NO_INPUT) {
  return Array.from({ length: ticks }, () => step(state, [{ ...NO_INPUT, ...input }])).flat();
}

export const types = (events) => events.map(({ type }) => type);

/** Everything that a seed lets fall, with the second at which each reaches the rim. */
export function sky(seed, shape, seconds, input = NO_INPUT, seats = [ORDINARY]) {
  const state = createState(seed, shape, seats);
  const fallen = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    // Shielded throughout, to see the whole sky.
    state.timers.grace = 2;
    step(state, [input]);
    for (const { id, kind, x, y, speed } of state.things) {
      fallen[id] ??= {
        kind,
        x,
        speed,
        spawned: tick / 60,
        lands: tick / 60 + (state.field.rimY - y) / speed,
      };
    }
  }
  return fallen;
}

/** Poison grouped by the moment that it lands. */
export function rowsOf(things) {
  const poisons = things.filter(({ kind }) => kind === 'poison');
  return [...new Set(poisons.map(({ lands }) => lands))].map((lands) => ({
    lands,
    places: poisons.filter((poison) => poison.lands === lands).map(({ x }) => x),
  }));
}
