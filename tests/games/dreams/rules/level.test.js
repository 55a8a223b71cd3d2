import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KEY_ROOMS, ROOM_IDS } from '../../../../src/games/dreams/rooms/list.ts';
import { bodyBox, isBlocked } from '../../../../src/games/dreams/rules/player/collision.ts';
import { floorOf } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { createDreamer, doorTo, newDream, progressAt, readRoom, seatsFor } from '../../../bots/dreamer.js';
import { act } from './scene.js';

describe('the boss door', () => {
  const orders = KEY_ROOMS.flatMap((first) => {
    const [second, third] = KEY_ROOMS.filter((room) => room !== first);
    return [
      [first, second, third],
      [first, third, second],
    ];
  });

  it.each(orders)('stays shut with the %s and %s keys, and opens with %s too', (...keys) => {
    const rooms = [keys.slice(0, 2), keys].map((held) => {
      const play = act(newDream({ keys: held }));
      const door = doorTo(play.state.level.room, 'lair');
      Object.assign(play.pj, floorOf(door), { doorway: 0 });
      play.wait(240);
      return play.state.level.id;
    });
    expect(rooms).toEqual(['hub', 'lair']);
  });
});

it('going home comes out at the room’s door, and going back in returns to the checkpoint', () => {
  const { id: section, checkpoint } = readRoom('tower').sections.at(-1);
  const play = act(newDream(progressAt('tower', section)));
  play.send({ type: 'goHome' });
  play.wait(300);
  expect(play.pj).toMatchObject(floorOf(doorTo(play.state.rooms.hub, 'tower')));
  createDreamer(play.state).enter('tower');
  expect(play.pj).toMatchObject(checkpoint);
});

it('a save from a section that is gone starts the room from its beginning', () => {
  expect(newDream({ room: 'gaps', checkpoint: 'gaps/long-gone' }).players[0]).toMatchObject(
    readRoom('gaps').sections[0].checkpoint,
  );
});

it.each(ROOM_IDS)('no input puts P.J. in a wall, outside the %s room, or above three clouds', (id) => {
  const move = fc.record({
    held: fc.constantFrom(
      ['right'],
      ['right', 'jump'],
      ['right', 'jump'],
      ['left'],
      ['left', 'jump'],
      ['jump'],
      [],
    ),
    pressed: fc.constantFrom(['jump'], ['jump'], ['swing'], ['jump', 'swing'], []),
    ticks: fc.integer({ min: 1, max: 35 }),
  });
  for (const { id: section } of readRoom(id).sections) {
    const property = fc.property(
      fc.array(move, { minLength: 150, maxLength: 200 }),
      fc.boolean(),
      (moves, isAssisted) => {
        const state = newDream(progressAt(id, section), 1, seatsFor(id));
        state.assists = { endlessClouds: isAssisted, noDamage: isAssisted };
        const faults = [];
        for (const { held, pressed, ticks } of moves) {
          for (let tick = 0; tick < ticks; tick++) {
            step(state, [{ ...NO_INPUT, held, pressed: tick === 0 ? pressed : [] }]);
            const {
              players: [player],
              level,
            } = state;
            const isInside =
              player.x > 0 &&
              player.x < level.room.columns * TILE &&
              player.y > 0 &&
              player.y <= level.room.rows * TILE;
            const isSound =
              isInside &&
              (player.bubble || !isBlocked(level, bodyBox(player))) &&
              level.clouds.filter(({ isPinned }) => !isPinned).length <= 3 &&
              player.cloudsLeft >= 0 &&
              player.cloudsLeft <= 3;
            if (!isSound) faults.push({ section, ...player });
          }
        }
        expect(faults.slice(0, 1)).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  }
});
