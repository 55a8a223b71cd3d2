import { describe, expect, it } from 'vitest';
import { soundFor } from '../../../../src/games/dreams/audio/index.ts';
import { KEY_ROOMS, ROOM_IDS, ROOMS } from '../../../../src/games/dreams/rooms/list.ts';
import { isMilestone } from '../../../../src/games/dreams/rules/events.ts';
import { goalOf, nextDoor } from '../../../../src/games/dreams/rules/firefly/goal.ts';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { findsIn, keep } from '../../../../src/games/dreams/rules/room/finds.ts';
import { friendOf } from '../../../../src/games/dreams/rules/room/friend-kinds.ts';
import { residentsOf } from '../../../../src/games/dreams/rules/room/friends.ts';
import { offerAt } from '../../../../src/games/dreams/rules/room/offer.ts';
import { floorOf, tileUnder } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { newDream, progressAt, readRoom } from '../../../bots/dreamer.js';
import { act, scene } from './scene.js';

const GENTLE = [{ isGentle: true }];
const WITH_FRIENDS = ROOM_IDS.filter((id) => ROOMS[id].hasFriend);
const floor = (row) => `${row} ${'#'.repeat(row.length)}`;
const runRight = (state, ticks) =>
  Array.from({ length: ticks }, () => step(state, [{ ...NO_INPUT, held: ['right'] }])).flat();

describe('feathers', () => {
  const twoTrails = () => scene(floor(`.C..f.f.f${'.'.repeat(16)}f.f.`), { sky: 3 }).state;

  it('rise in pitch along a trail, and start low again after a gap', () => {
    const found = runRight(twoTrails(), 400).filter(({ type }) => type === 'featherFound');
    const [first, second, third, ...rest] = found.map((event) => soundFor(event).notes[0].pitch);
    expect([first < second, second < third, rest]).toEqual([true, true, [first, second]]);
  });

  it('are saved once for each trail, and the last of a room is celebrated', () => {
    const state = twoTrails();
    const events = runRight(state, 480);
    expect(events.filter(isMilestone).map(({ type }) => type)).toEqual(['feathersKept', 'feathersKept']);
    expect(events.filter(({ type }) => type === 'allFeathersFound')).toHaveLength(1);
    expect(hud(state).feathersHere).toEqual([5, 5]);
  });
});

describe('a friend', () => {
  it('snores louder as he nears, and stops once woken', () => {
    const heardFrom = (tiles, friends = []) => {
      const play = scene(floor(`C${'.'.repeat(tiles - 1)}z`), { sky: 3, friends });
      play.wait(300);
      return play.events.filter((type) => type.startsWith('snored'));
    };
    expect([heardFrom(14), heardFrom(9), heardFrom(4), heardFrom(4, ['test'])]).toEqual([
      [],
      ['snored'],
      ['snoredNear'],
      [],
    ]);
  });

  it('is a different one in each room, with firm ground of its own in the hub', () => {
    const state = newDream({ friends: WITH_FRIENDS });
    const homes = residentsOf(state);
    expect(new Set(homes.map(({ friend }) => friend)).size).toBe(WITH_FRIENDS.length);
    for (const { x, y, door } of homes) {
      expect(['solid', 'shelf']).toContain(tileUnder(state.level.room, { x, y }));
      expect([tileUnder(state.level.room, { x, y: y - 1 }), x > door.x]).toEqual(['air', true]);
    }
    expect(residentsOf(newDream())).toEqual([]);
  });

  it('shows its trick as he comes near, and again only once he has been away', () => {
    const play = act(newDream({ checkpoint: 'hub/doors', friends: ['gaps'] }));
    const [home] = residentsOf(play.state);
    play.until(() => play.pj.x > home.x, 'right');
    play.wait(600);
    expect(play.count('friendPlayed')).toBe(1);
    play.wait(60, 'left');
    play.wait(200);
    play.wait(60, 'right');
    expect(play.count('friendPlayed')).toBe(2);
  });

  it('who is a jelly throws him up towards the deep dreams, but only if he lands on it', () => {
    const play = act(newDream({ checkpoint: 'hub/doors', friends: ['tower'] }));
    const [home] = residentsOf(play.state);
    expect(friendOf(readRoom('tower'))).toBe('jelly');
    play.until(() => play.pj.x > home.x - 10, 'right');
    play.wait(30);
    expect(play.count('sprang')).toBe(0);
    play.jumpToApex();
    play.wait(120);
    expect([play.count('sprang'), home.y - play.pj.y]).toEqual([1, 6 * TILE]);
  });
});

describe('the firefly', () => {
  it('leads to a friend who is near, and not to one far off', () => {
    const goalWith = (row) => {
      const { state, pj } = scene(floor(row), { sky: 3, seats: GENTLE });
      return Math.floor(goalOf(state, pj).x / TILE);
    };
    expect([goalWith('z......C.K'), goalWith(`z${'.'.repeat(20)}C.K`)]).toEqual([0, 23]);
  });

  /** A finished dream, with every find of these kinds but in the rooms named. */
  function finished(kinds, ...but) {
    const state = newDream({ keys: KEY_ROOMS, isFinished: true, checkpoint: 'hub/doors' }, 1, GENTLE);
    for (const id of ROOM_IDS.filter((each) => !but.includes(each)))
      for (const find of kinds.flatMap((kind) => findsIn(readRoom(id))[kind])) keep(state.progress, id, find);
    return state;
  }
  const PRIZES = ['star', 'moon', 'friend'];

  it('leads after the ending to prizes, then to feathers, and then to Lunafur', () => {
    const dreams = [finished(PRIZES, 'tower'), finished(PRIZES), finished([...PRIZES, 'feather'])];
    expect(dreams.map((state) => nextDoor(state).leadsTo)).toEqual(['tower', 'gaps', 'lair']);
  });

  it('never leads to a door that is shut to him', () => {
    expect(nextDoor(finished([...PRIZES, 'feather'], 'playground')).leadsTo).toBe('lair');
  });

  it.each(['woods', 'clocks'])('leads to the %s room once its door is open', (id) => {
    const state = finished([...PRIZES, 'feather'], id);
    expect(floorOf(nextDoor(state))).toEqual(floorOf(state.level.room.markers.find((m) => m.leadsTo === id)));
  });
});

it('a door counts what is left in each section, and once its key is won suggests the friend before feathers', () => {
  const { reached } = progressAt('tower', 'lid');
  const state = newDream({ reached, keys: ['tower'], feathers: ['tower/bunk 1'] });
  for (const star of findsIn(readRoom('tower')).star) keep(state.progress, 'tower', star);
  const { stops, suggested } = offerAt(state, 'tower');
  expect(stops[0]).toMatchObject({ found: { feather: 1 }, missing: { feather: 3, friend: 0 } });
  expect(stops[suggested]).toMatchObject({ section: { id: 'air' }, missing: { friend: 1 } });
});
