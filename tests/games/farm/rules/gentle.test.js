import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { offerOf } from '../../../../src/games/farm/rules/choice.ts';
import { KINDS } from '../../../../src/games/farm/rules/kinds.ts';
import { createGentleState, createState } from '../../../../src/games/farm/rules/state.ts';
import { step } from '../../../../src/games/farm/rules/step.ts';
import { GENTLE_GARDEN_SAVE } from '../../../../src/games/farm/save.ts';
import { envelopeOf, parseSave } from '../../../../src/runtime/saves/format.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { send } from '../../../bots/farm-bots.js';

const wait = (state, seconds, held = []) =>
  Array.from({ length: seconds * 60 }, () => step(state, [{ ...NO_INPUT, held }])).flat();
const hold = (state, action, seconds = 1) => [
  ...step(state, [{ ...NO_INPUT, pressed: [action], held: [action] }]),
  ...wait(state, seconds, [action]),
];
const planted = (state) => state.garden.plots.map((plant) => plant?.kind);
const choosing = (changes) => ({ ...createGentleState(1), phase: 'choosing', ...changes });

it('a wave in which she does nothing is won with one star after 75 seconds, with no countdown', () => {
  const state = createGentleState(1);
  expect(wait(state, 74)).toEqual([]);
  expect(wait(state, 1)).toEqual([{ type: 'waveEnded', wave: 1, won: true, earned: 0, stars: 1 }]);
});

it('a wave never ends on drooping plants', () => {
  const state = createGentleState(1);
  hold(state, 'plot0', 74);
  expect(state.garden.plots[0].water).toBe(0);
  wait(state, 1);
  expect([state.phase, state.garden.plots[0].water]).toEqual(['judged', 1]);
});

it('she plants the flower that she picked first, and then each kind in turn, however fast she taps', () => {
  const state = choosing({ kinds: ['daisy', 'rose'] });
  const [, ware] = offerOf(state);
  send(state, { type: 'pick', ware });
  step(state, [{ ...NO_INPUT, pressed: ['plot0', 'plot1', 'plot2', 'plot3', 'plot4'] }]);
  wait(state, 6);
  expect(planted(state)).toEqual([ware, 'rose', 'daisy', ware, 'rose']);
});

it('only what is on offer can be picked, only once, and the choice cannot be skipped', () => {
  const state = choosing();
  const [first, second] = offerOf(state);
  send(state, { type: 'pick', ware: 'charm' }, { type: 'leaveResults' });
  expect(state).toEqual(choosing());
  send(state, { type: 'pick', ware: first }, { type: 'pick', ware: second });
  expect(state).toMatchObject({ wave: 2, kinds: ['daisy', first] });
});

it('there are always two things to pick from: seven flowers, then eight tools, then her own flowers', () => {
  const state = choosing();
  const picks = Array.from({ length: 18 }, () => {
    state.phase = 'choosing';
    const offer = offerOf(state);
    expect(new Set(offer).size).toBe(2);
    send(state, { type: 'pick', ware: offer[0] });
    return KINDS.includes(offer[0]) ? 'f' : 't';
  });
  expect(picks.join('')).toBe('fffffffttttttttfff');
  expect([state.kinds.length, state.tools]).toEqual([8, { boots: 2, can: 2, charm: 4 }]);
});

it('Water plants too, a needless tap tickles, and neither Dig nor Shop does anything', () => {
  const state = createGentleState(1);
  hold(state, 'water');
  expect(hold(state, 'plot2')).toEqual([{ type: 'tickled', seat: 0, plot: 2, kind: 'daisy' }]);
  hold(state, 'dig', 2);
  hold(state, 'shop');
  expect([planted(state)[2], state.isShopping]).toEqual(['daisy', false]);
});

it('a gentle farmer in an ordinary garden cannot dig, but has its shop and can lose', () => {
  const state = createState(1);
  send(state, { type: 'seat', seats: [{ isGentle: true }] });
  hold(state, 'tend');
  hold(state, 'dig', 2);
  expect(planted(state)[2]).toBe('daisy');
  expect(wait(state, 180).at(-1)).toMatchObject({ type: 'waveEnded', won: false });
  send(state, { type: 'toggleShop' });
  expect(state.isShopping).toBe(true);
});

it('whatever is pressed, the garden can be saved and opens the same', () => {
  const actions = ['plot0', 'plot3', 'tend', 'left', 'dig', 'shop', 'nextKind', 'kind4'];
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom(...actions), { minLength: 30 }), (seed, presses) => {
      const state = createGentleState(seed);
      for (const action of presses) {
        hold(state, action, 6);
        const [ware] = offerOf(state);
        send(state, ware ? { type: 'pick', ware } : { type: 'leaveResults' });
        const text = JSON.stringify(envelopeOf(GENTLE_GARDEN_SAVE, { ...GENTLE_GARDEN_SAVE.empty, state }));
        expect(parseSave(GENTLE_GARDEN_SAVE, text).data.state).toEqual(state);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});
