import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { step } from '../../../src/games/farm/rules/step.ts';
import { GARDEN_SAVE } from '../../../src/games/farm/save.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { NO_INPUT } from '../../../src/sim/game.ts';

const fixture = (version) => readFileSync(`tests/fixtures/saves/farm-v${version}.json`, 'utf8');

it('a real save of version 1 opens whole, with nothing to undo', () => {
  const { data } = JSON.parse(fixture(1));
  delete data.state.garden.farmer.restingTicks;
  expect(parseSave(GARDEN_SAVE, fixture(1))).toEqual({
    data: { ...data, state: { ...data.state, receipt: [] }, replaced: [] },
    problem: null,
  });
});

it('a real save of version 2, made in the shop, can still give its tulip back', () => {
  const { state } = parseSave(GARDEN_SAVE, fixture(2)).data;
  const { purse } = state;
  step(state, { ...NO_INPUT, commands: [{ type: 'undoPurchase' }] });
  expect(state).toMatchObject({ purse: purse + 100, kinds: ['daisy'], chosen: 'daisy' });
});
