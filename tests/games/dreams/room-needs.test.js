import { expect, it } from 'vitest';
import { isInReach } from '../../../src/games/dreams/room-needs.ts';
import { FIRST_SCENES, ROOM_IDS } from '../../../src/games/dreams/rooms/list.ts';
import { newDream, readRoom } from '../../bots/dreamer.js';

const withStars = (count) => newDream({ stars: Array.from({ length: count }, (_, star) => `gaps/${star}`) });

it('the menu fetches the looks and tunes of the rooms that are in reach from the start, and no others', () => {
  const rooms = ROOM_IDS.filter((id) => isInReach(newDream(), id)).map(readRoom);
  const scenes = rooms.flatMap(({ look, tune }) => [look, tune]);
  expect(new Set(FIRST_SCENES)).toEqual(new Set([...scenes, 'lullaby']));
});

it('a deep dream is fetched from one star before its door opens', () => {
  expect([3, 4, 5].map((stars) => isInReach(withStars(stars), 'woods'))).toEqual([false, true, true]);
});
