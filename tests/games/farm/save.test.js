import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { offerOf } from '../../../src/games/farm/rules/choice.ts';
import { hud } from '../../../src/games/farm/rules/hud.ts';
import { step } from '../../../src/games/farm/rules/step.ts';
import { GARDEN_SAVE, GENTLE_BEST, GENTLE_GARDEN_SAVE, SHARED_BESTS } from '../../../src/games/farm/save.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { NO_INPUT } from '../../../src/sim/game.ts';

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');

/** What a garden from before there was a home gains. */
function withHome({ garden, ...state }) {
  const care = garden.plots.map((plant) => (plant?.stage === 'flower' ? 0 : null));
  return {
    ...state,
    bestPurse: state.purse,
    hasShopped: state.isShopping || state.kinds.length > 1,
    hasHadRare: false,
    homeFlowers: 0,
    garden: { ...garden, care, fromHome: 0, happening: null },
  };
}

it.each([
  ['farm-v1', GARDEN_SAVE, 'ordinary'],
  ['farm-v2', GARDEN_SAVE, 'ordinary'],
  ['farm-gentle-v1', GENTLE_GARDEN_SAVE, 'gentle'],
])('the real save %s opens whole, as the garden of one farmer', (name, format, mode) => {
  const { state: before, ...run } = JSON.parse(fixture(name)).data;
  const {
    modes: _,
    chosen,
    receipt = [],
    garden: { farmer, ...garden },
    ...rest
  } = before;
  delete farmer.restingTicks;
  const sown = [0, 1, 2, 3, 4].filter((plot) => garden.plots[plot]);
  const state = {
    ...rest,
    mode,
    isShared: false,
    receipt: receipt.map(({ ware }) => ({ ware, chosen: ['daisy'] })),
    farmers: [{ ...farmer, mode, chosen, sown, tendTicks: 0, drink: null }],
    garden: { ...garden, players: 1, raises: [0, 0, 0] },
  };
  expect(parseSave(format, fixture(name))).toEqual({
    data: { replaced: [], ...run, state: withHome(state) },
    problem: null,
  });
});

it.each([
  ['farm-v3', GARDEN_SAVE],
  ['farm-gentle-v2', GENTLE_GARDEN_SAVE],
])('the real save %s, made by two, opens whole and goes on for one', (name, format) => {
  const { data } = parseSave(format, fixture(name));
  const before = JSON.parse(fixture(name)).data;
  expect(data).toEqual({
    ...before,
    state: withHome(before.state),
    replaced: before.replaced.map((run) => ({ ...run, state: withHome(run.state) })),
  });
  const { state } = data;
  const { planted, stars, purse, farmerModes } = hud(state);
  expect([state.isShared, farmerModes.length]).toEqual([true, 2]);
  step(state, [
    { ...NO_INPUT, commands: [{ type: 'seat', seats: [{ isGentle: state.mode === 'gentle' }] }] },
  ]);
  expect(hud(state)).toMatchObject({ planted, stars, farmerModes: [state.mode] });
  expect(state.purse).toBeGreaterThanOrEqual(purse);
  expect(state.isShared).toBe(true);
});

it('real bests made together open', () => {
  const record = { bestWave: 1, speed: 1 };
  expect(parseSave(SHARED_BESTS, fixture('farm-together-v1')).data).toEqual({
    ordinary: record,
    gentle: record,
  });
});

it('a real save of version 2, made in the shop, can still give its tulip back', () => {
  const { state } = parseSave(GARDEN_SAVE, fixture('farm-v2')).data;
  const { purse } = state;
  step(state, [{ ...NO_INPUT, commands: [{ type: 'undoPurchase' }] }]);
  expect(state).toMatchObject({ purse: purse + 100, kinds: ['daisy'], farmers: [{ chosen: 'daisy' }] });
});

it('a real gentle save, made while choosing, goes on to wave 2', () => {
  const { data } = parseSave(GENTLE_GARDEN_SAVE, fixture('farm-gentle-v1'));
  const [ware] = offerOf(data.state);
  step(data.state, [{ ...NO_INPUT, commands: [{ type: 'pick', ware }] }]);
  expect(data.state).toMatchObject({ phase: 'growing', wave: 2, kinds: ['daisy', ware] });
});

it('a real gentle best opens', () => {
  expect(parseSave(GENTLE_BEST, fixture('farm-gentle-best-v1'))).toEqual({
    data: { bestWave: 1, speed: 1 },
    problem: null,
  });
});

it('a real save of version 4, made while a frog sings in a wave played again, opens whole and keeps its place', () => {
  const { data } = parseSave(GARDEN_SAVE, fixture('farm-v4'));
  expect(data).toEqual(JSON.parse(fixture('farm-v4')).data);
  expect(data.state.garden.happening.stage).toBe('settled');
  expect(hud(data.state)).toMatchObject({ wave: 2, nextWave: 4 });
});

it('a real gentle save of version 3 opens whole, with its bee still waiting', () => {
  const { data } = parseSave(GENTLE_GARDEN_SAVE, fixture('farm-gentle-v3'));
  expect(data).toEqual(JSON.parse(fixture('farm-gentle-v3')).data);
  expect(data.state.kinds).toContain(hud(data.state).wanted);
});
