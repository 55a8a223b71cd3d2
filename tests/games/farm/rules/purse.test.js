import { expect, it } from 'vitest';
import { afterSpending } from '../../../../src/games/farm/rules/purse.ts';
import { createState } from '../../../../src/games/farm/rules/state.ts';
import { send } from '../../../bots/farm-bots.js';

const gardenWith = (purse) => ({ ...createState(1), phase: 'judged', purse });

it.each([
  [60, 40],
  [100, 0],
  [-25, 125],
])('spending %i of 100 leaves %i, in a saved garden and in a running one', (amount, left) => {
  const state = gardenWith(100);
  expect(afterSpending(state, amount)).toEqual(gardenWith(left));
  expect(state).toEqual(gardenWith(100));
  send(state, { type: 'spend', amount });
  expect(state).toEqual(gardenWith(left));
});

it.each([101, 0.5, NaN])('spending %d of 100 is refused', (amount) => {
  const state = gardenWith(100);
  expect(afterSpending(state, amount)).toBeUndefined();
  send(state, { type: 'spend', amount });
  expect(state).toEqual(gardenWith(100));
});
