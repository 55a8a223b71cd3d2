import { describe, expect, it } from 'vitest';
import { KEY_ROOMS, ROOM_IDS } from '../../src/games/dreams/rooms/list.ts';
import { MASK_SIZE } from '../../src/games/dreams/rules/boss/boss.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { BODY, PICKUP_REACH, PILLOW } from '../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT } from '../../src/sim/game.ts';
import { couldReachWithoutClouds } from './cloudless.js';
import { createDreamer, doorTo, newDream, progressAt, readRoom, seatsFor } from './dreamer.js';
import { strayFeathers } from './feathers.js';
import { print } from './figures.js';
import { ROUTES } from './routes/index.js';

const markersOf = (room, kind) => room.markers.filter((marker) => marker.kind === kind);
const atCheckpoint = (id, section) => newDream(progressAt(id, section), 1, seatsFor(id));

describe.each(KEY_ROOMS)('the %s room', (id) => {
  const room = readRoom(id);

  it('has five sections or more, three stars, a key and a way home', () => {
    expect(room.sections.length).toBeGreaterThanOrEqual(5);
    expect(['star', 'key'].map((kind) => markersOf(room, kind).length)).toEqual([3, 1]);
    expect(doorTo(room, 'hub')).toBeDefined();
  });

  // Starting as a reload does shows that no saved checkpoint strands him.
  it.each(room.sections.map((section, index) => [section.id, index]))(
    '"%s" can be played from a reload, with presses 80 ms off',
    (section, index) => {
      const state = atCheckpoint(id, section);
      const dreamer = createDreamer(state);
      dreamer.cross(index, ROUTES[id]);
      const isLast = index === room.sections.length - 1;
      if (isLast) dreamer.enter('hub');
      print(`${id}, ${section}: ${Math.round(dreamer.inputs.length / 60)} s`);

      expect(state.progress.stars).toHaveLength(
        markersOf(room, 'star').filter((marker) => marker.section === index).length,
      );
      expect(strayFeathers(atCheckpoint(id, section), dreamer.inputs)).toEqual([]);
      expect(state.progress.friends).toHaveLength(
        markersOf(room, 'friend').filter((marker) => marker.section === index).length,
      );
      expect(isLast ? state.progress.keys : state.level.checkpoint).toEqual(isLast ? [id] : index + 1);
    },
  );
});

describe.each(ROOM_IDS)('in the %s room', (id) => {
  it('every checkpoint is safe to appear at', () => {
    for (const { id: section, checkpoint } of readRoom(id).sections) {
      const state = atCheckpoint(id, section);
      // Lunafur is bound to attack in the end, but gives fair time.
      for (let tick = 0; tick < (id === 'lair' ? 5 : 20) * 60; tick++) step(state, [NO_INPUT]);
      expect({ section, ...state.players[0] }).toMatchObject({ section, ...checkpoint, hearts: 5 });
      expect(state.level.tries).toBe(0);
    }
  });
});

describe('with no clouds', () => {
  it.each(['gaps', 'tower'])('the key of the %s room is out of reach', (id) => {
    const room = readRoom(id);
    const [{ x, y }] = markersOf(room, 'key');
    expect(
      couldReachWithoutClouds(room, { x, y: y + PICKUP_REACH / 2 + BODY.height, width: PICKUP_REACH }),
    ).toBe(false);
  });

  it('the mask is out of reach, though the floor under it is not', () => {
    const room = readRoom('lair');
    const [{ x, y }] = markersOf(room, 'lunafur');
    expect(couldReachWithoutClouds(room, { x, y: y + MASK_SIZE / 2 + PILLOW.height, width: MASK_SIZE })).toBe(
      false,
    );
    expect(couldReachWithoutClouds(room, { x, y: room.sections[0].checkpoint.y, width: 0 })).toBe(true);
  });
});
