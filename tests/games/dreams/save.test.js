import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { KEY_ROOMS, ROOM_IDS, ROOMS } from '../../../src/games/dreams/rooms/list.ts';
import { hud } from '../../../src/games/dreams/rules/hud.ts';
import { offerAt } from '../../../src/games/dreams/rules/room/offer.ts';
import { savedId } from '../../../src/games/dreams/rules/room/progress.ts';
import { starsIn } from '../../../src/games/dreams/rules/room/room.ts';
import { TILE } from '../../../src/games/dreams/rules/tuning.ts';
import {
  DREAM_SAVE,
  GENTLE_DREAM_SAVE,
  GENTLE_RECORDS,
  GENTLE_TOGETHER_RECORDS,
  TOGETHER_RECORDS,
} from '../../../src/games/dreams/save.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { newDream } from '../../bots/dreamer.js';
import { dream, runSave } from '../../support/saves.js';
import { act } from './rules/scene.js';

function open(text) {
  const { data, problem } = parseSave(DREAM_SAVE, text);
  expect(problem).toBeNull();
  return newDream(data.state);
}

const fixture = (version) => open(readFileSync(`tests/fixtures/saves/dreams-v${version}.json`, 'utf8'));
const fromVersion1 = (progress) => open(runSave(dream(progress), 1));
const lampsOf = (state, room) => offerAt(state, room).stops.filter(({ isReached }) => isReached).length;
const idsOf = (room, things) => things.map((thing) => savedId(room, thing));

it('a real version 1 save opens whole', () => {
  const state = fixture(1);
  expect(hud(state)).toMatchObject({
    room: 'tower',
    checkpointId: 'mist',
    keys: 1,
    stars: 3,
  });
  expect(state.progress).toMatchObject({
    stars: idsOf('gaps', starsIn(state.rooms.gaps)),
    padlocks: 1,
    ticks: 7789,
    keys: ['gaps'],
    feathers: [],
    friends: [],
  });
  // The lamp is where it stood when this was saved, and nothing that has come since can hurt him there.
  act(state).wait(600);
  expect(state.players[0]).toMatchObject({ x: 15.5 * TILE, y: 184 * TILE, hearts: 5 });
  expect(KEY_ROOMS.map((room) => lampsOf(state, room))).toEqual([9, 2, 1]);
});

it('a real version 2 save opens whole', () => {
  const state = fixture(2);
  expect(hud(state)).toMatchObject({
    room: 'fight',
    checkpointId: 'lights',
    keys: 1,
    stars: 4,
    starsHere: 1,
  });
  expect(KEY_ROOMS.map((room) => lampsOf(state, room))).toEqual([1, 9, 3]);
  expect(Math.min(...state.level.nightmares.map(({ section }) => section))).toBe(2);
});

it('a save from before the newer arenas has won those behind it, and has those ahead to play', () => {
  const state = fixture(3);
  const { sections } = state.level.room;
  const unwon = new Set(state.level.nightmares.map(({ section }) => sections[section].id));
  expect([hud(state).checkpointId, lampsOf(state, 'fight')]).toEqual(['train', 6]);
  expect(['pillows', 'bowl', 'buckets'].map((id) => unwon.has(id))).toEqual([false, true, true]);
});

it('every id that a version 1 save can turn into is still in the rooms', () => {
  const stars = KEY_ROOMS.flatMap((room) => [0, 1, 2].map((index) => `${room}-${index}`));
  const { progress, rooms } = fromVersion1({ keys: KEY_ROOMS, stars });
  const allOf = (thingsIn) => ROOM_IDS.flatMap((room) => idsOf(room, thingsIn(rooms[room])));
  expect([progress.reached.length, progress.stars.length]).toEqual([33, 9]);
  expect(allOf(({ sections }) => sections)).toEqual(expect.arrayContaining(progress.reached));
  expect(allOf(starsIn)).toEqual(expect.arrayContaining(progress.stars));
});

it('a version 1 key or star shows how far he had got, though he walked back', () => {
  const walkedBack = { room: 'fight', checkpoints: { fight: 'The sock pit' } };
  const firstArena = ({ level }) => level.nightmares[0]?.section;
  const withStar = fromVersion1({ ...walkedBack, stars: ['fight-2'] });
  expect([lampsOf(withStar, 'fight'), firstArena(withStar)]).toEqual([10, 9]);
  const withKey = fromVersion1({ ...walkedBack, keys: ['fight'] });
  expect([lampsOf(withKey, 'fight'), firstArena(withKey)]).toEqual([11, undefined]);
});

const textOf = ({ name }, version) => readFileSync(`tests/fixtures/saves/${name}-v${version}.json`, 'utf8');

it.each([
  { format: DREAM_SAVE, version: 2 },
  { format: GENTLE_DREAM_SAVE, version: 1 },
])(
  'a real $format.name save from before two could play opens whole, and is not shared',
  ({ format, version }) => {
    const text = textOf(format, version);
    const { data, problem } = parseSave(format, text);
    const added = { isShared: false, feathers: [], moons: [], friends: [], ended: [], pieces: 0 };
    expect([data.state, problem]).toEqual([{ ...JSON.parse(text).data.state, ...added }, null]);
  },
);

it.each([
  { format: DREAM_SAVE, version: 3 },
  { format: GENTLE_DREAM_SAVE, version: 2 },
  { format: GENTLE_RECORDS, version: 1 },
  { format: TOGETHER_RECORDS, version: 1 },
  { format: GENTLE_TOGETHER_RECORDS, version: 1 },
])('a real $format.name save opens whole', ({ format, version }) => {
  const text = textOf(format, version);
  const { data } = JSON.parse(text);
  // Arenas that are newer than the save may join these lists.
  for (const list of data.state ? ['reached', 'won'] : [])
    data.state[list] = expect.arrayContaining(data.state[list]);
  expect(parseSave(format, text)).toMatchObject({ data, problem: null });
});

it.each([
  { format: DREAM_SAVE, version: 4, room: 'tower', feathersHere: [1, ROOMS.tower.feathers] },
  { format: GENTLE_DREAM_SAVE, version: 3, room: 'gaps', feathersHere: [2, ROOMS.gaps.feathers] },
])(
  'a real $format.name save keeps its feathers and its friend',
  ({ format, version, room, feathersHere }) => {
    const text = textOf(format, version);
    const { data, problem } = parseSave(format, text);
    expect([data, problem]).toEqual([JSON.parse(text).data, null]);
    expect(hud(newDream(data.state))).toMatchObject({ room, feathersHere });
    expect(data.state.friends).toEqual([room]);
  },
);
