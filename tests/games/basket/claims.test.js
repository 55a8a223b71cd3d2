import { expect, it } from 'vitest';
import { seatAt } from '../../../src/games/basket/view/claims.ts';
import { emptySky, ORDINARY } from './rules/scene.js';

const [SKY, RIM, FOOT] = [150, 460, 570];
const [FREE, STEERED, PALM] = ['free', 'steered', 'under a palm'];

it.each([
  ['on a basket takes it, whichever half of the screen that is in', [800, 200], [FREE, FREE], [790, RIM], 0],
  ['below a basket takes it', [800, 200], [FREE, FREE], [230, FOOT], 1],
  ['on a basket that has a finger takes no other', [200, 800], [STEERED, FREE], [200, RIM], 0],
  ['on both takes the nearer', [400, 440], [FREE, FREE], [430, RIM], 1],
  ['on both takes the one with no finger', [400, 400], [STEERED, FREE], [400, RIM], 1],
  ['in the sky calls the nearer', [200, 800], [FREE, FREE], [600, SKY], 1],
  ['in the sky never calls one that is being steered', [200, 800], [STEERED, FREE], [200, SKY], 1],
  ['in the sky may call one that a palm lies on', [200, 800], [PALM, FREE], [300, SKY], 0],
  ['at the foot of the screen, away from both, is a wrist', [200, 800], [FREE, FREE], [500, FOOT], -1],
])('a finger %s', (_, places, hands, [x, y], seat) => {
  const state = emptySky('wide', [ORDINARY, ORDINARY]);
  for (const basket of state.baskets) basket.x = places[basket.seat];
  const isTouching = hands.map((hand) => hand !== FREE);
  expect(seatAt(state, { x, y }, isTouching, (basket) => hands[basket.seat] === STEERED)).toBe(seat);
});
