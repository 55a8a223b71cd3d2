import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { sheepAt } from '../../../src/games/dreams/art/characters/sheep.ts';
import { ALL_STARS, ROOM_IDS } from '../../../src/games/dreams/rooms/list.ts';
import { findsIn } from '../../../src/games/dreams/rules/room/finds.ts';
import { sheepIn } from '../../../src/games/dreams/wardrobe/dress-up.ts';
import { readEarlierFinds } from '../../../src/games/dreams/wardrobe/earlier-finds.ts';
import { earnedBy, PRIZES } from '../../../src/games/dreams/wardrobe/prizes.ts';
import {
  OWN,
  prizesOf,
  unseenIn,
  WARDROBE,
  withFinds,
  withWorn,
} from '../../../src/games/dreams/wardrobe/save.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { times } from '../../../src/sim/lists.ts';
import { readRoom } from '../../bots/dreamer.js';

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
const feathersOf = (room, count) => times(count, (index) => `${room}/${index}`);
const idsOf = (prizes) => prizes.map(({ id }) => id);

function store(saves) {
  vi.stubGlobal('localStorage', { getItem: (key) => saves[key.replace('daydream-arcade:', '')] ?? null });
}

afterEach(() => vi.unstubAllGlobals());

it('a real version 1 save opens whole', () => {
  const text = fixture('dreams-wardrobe-v1');
  const { data, problem } = parseSave(WARDROBE, text);
  expect([data, problem]).toEqual([JSON.parse(text).data, null]);
  expect([idsOf(prizesOf(data)), unseenIn(data)]).toEqual([['starry', 'bunny'], []]);
  expect(data.outfits[0]).toEqual({ nightcap: 'bunny', pyjamas: 'starry' });
});

it('three stars give the first pyjamas, and each prize comes by itself', () => {
  expect([2, 3].map((stars) => idsOf(earnedBy({ stars, feathers: 0 })))).toEqual([[], ['starry']]);
  expect(new Set(PRIZES.map(({ needs, price }) => needs + price)).size).toBe(PRIZES.length);
});

it('one player can earn every prize from the rooms', () => {
  const rooms = ROOM_IDS.map(readRoom).filter(({ players }) => players === 1);
  const feathers = rooms.flatMap((room) => findsIn(room).feather).length;
  expect(earnedBy({ stars: ALL_STARS, feathers })).toEqual(PRIZES);
});

it('feathers of different dreams add up, and each counts once', () => {
  const first = withFinds(WARDROBE.empty, { stars: 4, feathers: feathersOf('gaps', 15) });
  const second = withFinds(first, {
    stars: 0,
    feathers: [...feathersOf('gaps', 5), ...feathersOf('tower', 6)],
  });
  expect([second.stars, second.feathers.length]).toEqual([4, 21]);
});

it('a merge loses no find, and no choice to one that was never made', () => {
  const here = withWorn(
    { ...WARDROBE.empty, stars: 5, feathers: ['a'], seen: ['starry'] },
    0,
    'pyjamas',
    'starry',
  );
  const file = withWorn(
    { ...WARDROBE.empty, stars: 1, feathers: ['b'], seen: ['bee'] },
    1,
    'nightcap',
    'frog',
  );
  expect(WARDROBE.merge(here, file)).toEqual({
    stars: 5,
    feathers: ['a', 'b'],
    seen: ['starry', 'bee'],
    outfits: [
      { nightcap: null, pyjamas: 'starry' },
      { nightcap: 'frog', pyjamas: null },
    ],
  });
  expect(WARDROBE.merge(here, withWorn(here, 0, 'pyjamas', OWN)).outfits[0].pyjamas).toBe(OWN);
});

it.each([
  'dreams-v1',
  'dreams-v2',
  'dreams-gentle-v2',
  'dreams-records-v1',
  'dreams-gentle-together-records-v1',
])('the stars of %s count', (name) => {
  const { state, mostStars } = JSON.parse(fixture(name)).data;
  store({ [name.replace(/-v\d$/, '')]: fixture(name) });
  expect(readEarlierFinds().stars).toBe(mostStars ?? state.stars.length);
  expect(readEarlierFinds().stars).toBeGreaterThan(0);
});

it.each(PRIZES)('in the $id $slot, his sister never looks like P.J.', ({ id, slot }) => {
  const [brother, sister] = [0, 1].map((seat) => sheepIn({ [slot]: id }, seat).parts);
  expect(brother).not.toEqual(sheepAt(0).parts);
  const keepsake = slot === 'nightcap' ? 'bow' : 'frill';
  expect([keepsake in brother, keepsake in sister]).toEqual([false, true]);
});

it('a garment that is unknown, or in the wrong place, leaves him in his own', () => {
  expect(sheepIn({ nightcap: 'starry', pyjamas: 'from-a-later-version' }, 0)).toEqual(sheepAt(0));
});
