import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { offerOf } from '../../../src/games/farm/rules/choice.ts';
import { step } from '../../../src/games/farm/rules/step.ts';
import { GARDEN_SAVE, GENTLE_BEST, GENTLE_GARDEN_SAVE } from '../../../src/games/farm/save.ts';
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
  step(state, [{ ...NO_INPUT, commands: [{ type: 'undoPurchase' }] }]);
  expect(state).toMatchObject({ purse: purse + 100, kinds: ['daisy'], chosen: 'daisy' });
});

it('a real gentle save, made while choosing, opens whole and goes on to wave 2', () => {
  const text = readFileSync('tests/fixtures/saves/farm-gentle-v1.json', 'utf8');
  const { data } = parseSave(GENTLE_GARDEN_SAVE, text);
  expect(data).toEqual(JSON.parse(text).data);
  const [ware] = offerOf(data.state);
  step(data.state, [{ ...NO_INPUT, commands: [{ type: 'pick', ware }] }]);
  expect(data.state).toMatchObject({ phase: 'growing', wave: 2, kinds: ['daisy', ware] });
});

it('a real gentle best opens', () => {
  const text = readFileSync('tests/fixtures/saves/farm-gentle-best-v1.json', 'utf8');
  expect(parseSave(GENTLE_BEST, text)).toEqual({ data: { bestWave: 1, speed: 1 }, problem: null });
});
