import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readRooms } from '../../../../src/games/dreams/rooms/index.ts';
import { KEY_ROOMS, ROOM_IDS, ROOMS } from '../../../../src/games/dreams/rooms/list.ts';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { findsIn } from '../../../../src/games/dreams/rules/room/finds.ts';
import { createState } from '../../../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { floorOf, HUB } from '../../../../src/games/dreams/rules/room/room.ts';
import { hubDoorTo, keyRoomsIn } from '../../../../src/games/dreams/rules/room/world.ts';
import { DREAM_SAVE } from '../../../../src/games/dreams/save.ts';
import { parseSave } from '../../../../src/runtime/saves/format.ts';
import { createDreamer, doorTo, newDream } from '../../../bots/dreamer.js';
import { runSave } from '../../../support/saves.js';
import { act } from './scene.js';

it('the list of rooms names every file, and says truly what is in each', () => {
  const rooms = readRooms();
  const files = readdirSync('src/games/dreams/rooms').filter((file) => file.endsWith('.txt'));
  const contentsOf = (id) => {
    const { star, moon, feather, friend } = findsIn(rooms[id]);
    const counts = { stars: star.length, moons: moon.length, feathers: feather.length };
    return { ...counts, hasFriend: friend.length > 0, hasKey: keyRoomsIn(rooms).includes(id) };
  };
  expect(new Set(files)).toEqual(new Set(ROOM_IDS.map((id) => `${id}.txt`)));
  expect(ROOMS).toEqual(Object.fromEntries(ROOM_IDS.map((id) => [id, contentsOf(id)])));
});

it('doors lead from the hub to every other room', () => {
  expect(ROOM_IDS.filter((id) => !hubDoorTo(readRooms(), id))).toEqual([HUB]);
});

it('a room behind another leads home to the hub’s door, and its key opens the lock', () => {
  const room = (doors, row) => `${doors}\nsection: A\n${'............\n'.repeat(4)}${row}\n############`;
  const rooms = parseRooms({
    hub: room('door: 1 porch\ndoor: 2 vault locked', '.C...1....2.'),
    porch: room('door: 1 checkpoint', '.C...1......'),
    checkpoint: room('', '.C.K...E....'),
    vault: room('', '.C..........'),
  });
  const state = createState(rooms, newProgress(), 1);
  const dreamer = createDreamer(state);
  for (const door of ['porch', 'checkpoint']) dreamer.enter(door);
  dreamer.visit('key', 0);
  dreamer.enter(HUB);
  expect(state.players[0]).toMatchObject(floorOf(doorTo(rooms.hub, 'porch')));
  dreamer.enter('vault');
  expect([state.level.id, state.progress.keys, state.progress.padlocks]).toEqual([
    'vault',
    ['checkpoint'],
    1,
  ]);
});

it('a door that wants stars opens to that many, and says so until then', () => {
  const room = (doors, row) => `${doors}\nsection: A\n${'......\n'.repeat(4)}${row}\n######`;
  const rooms = parseRooms({ hub: room('door: 1 deep 2-stars', '.C..1.'), deep: room('', '.C..E.') });
  function standInDoor(stars) {
    const play = act(createState(rooms, { ...newProgress(), stars }, 1));
    play.until(() => play.pj.x > doorTo(rooms.hub, 'deep').x - 10, 'right');
    play.wait(90);
    return [play.state.level.id, play.count('doorLocked'), hud(play.state).hint];
  }
  expect(standInDoor(['a/1'])).toEqual([HUB, 1, 'stars']);
  expect(standInDoor(['a/1', 'a/2'])).toEqual(['deep', 0, null]);
});

describe.each(['attic', 'constructor'])('a save from "%s", a room that is gone', (room) => {
  const kept = {
    keys: [room, ...KEY_ROOMS.slice(1)],
    stars: [`${room}/high`, 'fight/nook'],
    reached: [`${room}/ladder`],
    padlocks: KEY_ROOMS.length,
    ticks: 500,
  };
  const text = runSave({ ...newProgress(), ...kept, room, checkpoint: `${room}/ladder` }, 2);
  const open = () => newDream(parseSave(DREAM_SAVE, text).data.state);

  it('opens in the hub with everything else kept', () => {
    expect(open()).toMatchObject({ level: { id: HUB }, progress: { ...kept, room: HUB } });
  });

  it('opens no lock with that room’s key', () => {
    const play = act(open());
    Object.assign(play.pj, floorOf(doorTo(play.state.level.room, 'lair')), { doorway: 0 });
    play.wait(120);
    expect([play.events.at(-1), hud(play.state).keys]).toEqual(['doorLocked', KEY_ROOMS.length - 1]);
  });
});
