import { expect, it } from 'vitest';
import { readRooms } from '../../../src/games/dreams/rooms/index.ts';
import { postcardsOf } from '../../../src/games/dreams/screens/postcards.ts';

const { hub: _hub, ...BEHIND_DOORS } = readRooms();

it.each(Object.keys(BEHIND_DOORS))('no postcard of %s has the subjects of the one before it', (id) => {
  const cards = postcardsOf(BEHIND_DOORS[id]).map(({ pictures }) => pictures.join());
  expect(cards.filter((card, index) => card === cards[index - 1])).toEqual([]);
});
