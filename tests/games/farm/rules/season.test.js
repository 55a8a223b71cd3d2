import { describe, expect, it } from 'vitest';
import { KINDS } from '../../../../src/games/farm/rules/kinds.ts';
import { createState } from '../../../../src/games/farm/rules/state.ts';
import { step } from '../../../../src/games/farm/rules/step.ts';
import { stockOf, WARES } from '../../../../src/games/farm/rules/wares.ts';
import { goalsOf } from '../../../../src/games/farm/rules/waves.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { garden, newestKinds, send } from '../../../bots/farm-bots.js';

const LEAVE = { type: 'leaveResults' };
const again = (wave) => ({ type: 'playAgain', wave });

function finish(state, stars) {
  Object.assign(state.garden, { ticks: 180 * 60 - 1, earned: goalsOf(state.wave)[stars - 1] ?? 0 });
  step(state, [NO_INPUT]);
}

/** On the results of the last of these waves. */
function after(...waves) {
  const state = createState(1);
  for (const stars of waves) {
    while (state.phase !== 'growing') send(state, LEAVE);
    finish(state, stars);
  }
  return state;
}

describe('playing a wave again', () => {
  it.each([
    [3, [1, 3, 1]],
    [1, [1, 2, 1]],
    [0, [1, 2, 1]],
  ])('for %i stars leaves %j, and she goes on from her place', (stars, best) => {
    const state = after(1, 2, 1);
    send(state, again(2));
    expect(state).toMatchObject({ phase: 'growing', wave: 2 });
    finish(state, stars);
    send(state, LEAVE);
    expect(state).toMatchObject({ phase: 'growing', wave: 4, stars: best });
  });

  it('is only for one that was won, and only between waves', () => {
    const state = after(1, 0);
    expect(send(state, again(2), again(3), again(0), again(1.5))).toEqual([]);
    send(state, LEAVE);
    expect([send(state, again(1)).length, state.wave]).toEqual([0, 2]);
  });

  it('from the season’s end comes back to it', () => {
    const state = after(1, 1, 1, 1, 1, 1);
    send(state, LEAVE, again(1));
    finish(state, 3);
    send(state, LEAVE);
    expect(state).toMatchObject({ phase: 'seasonOver', stars: [3, 1, 1, 1, 1, 1] });
    send(state, LEAVE);
    expect(state.wave).toBe(7);
  });

  it('keeps the place of an older save, which has no stars past the season', () => {
    const state = { ...after(1, 1, 1, 1, 1, 1), wave: 9 };
    send(state, again(2));
    finish(state, 0);
    send(state, LEAVE);
    expect(state.wave).toBe(9);
  });
});

it.each([0, 1, 28])('%i different flowers at home each add 2% to a wave', (flowers) => {
  const state = createState(1);
  send(state, { type: 'countHome', flowers });
  const { earned, log } = garden(state, { thinking: 1.5, plan: newestKinds });
  const added = log
    .filter(({ type }) => type === 'homeSparkled')
    .reduce((sum, { amount }) => sum + amount, 0);
  expect(added).toBe(Math.floor(((earned - added) * flowers * 2) / 100));
  expect(state.purse).toBe(earned);
});

describe('the first rare bloom', () => {
  it.each([
    [2, false, 0],
    [3, true, 0],
    [3, false, 1],
  ])('in wave %i, with one found before %s, opens by itself on %i seeds', (wave, hasHadRare, count) => {
    const state = { ...createState(1), wave, hasHadRare };
    state.garden.ticks = 160 * 60;
    step(state, [{ ...NO_INPUT, pressed: ['plot1', 'plot2'] }]);
    const events = Array.from({ length: 20 * 60 }, () => step(state, [NO_INPUT])).flat();
    expect(events.filter(({ isRare }) => isRare).length).toBe(count);
  });
});

describe('the shop’s shelves', () => {
  const newcomer = createState(1);

  it('show a newcomer three things, and more as she could afford them', () => {
    expect([0, 420, 8000].map((purse) => stockOf(newcomer, purse))).toEqual([
      KINDS.slice(0, 3),
      [...KINDS.slice(0, 4), 'boots'],
      WARES,
    ]);
  });

  it('keep what they have brought out when the purse is spent', () => {
    const state = createState(1);
    const { earned } = garden(state, { thinking: 1.5, plan: newestKinds });
    send(state, { type: 'spend', amount: earned });
    expect(stockOf(state, state.bestPurse)).toContain('boots');
  });
});

describe('a present', () => {
  it.each([
    ['has never opened the shop, and only just won', false, [1], ['daisy', 'cactus']],
    ['has never opened it, and won easily', false, [3], ['daisy']],
    ['has looked in it, and only just won', true, [1], ['daisy']],
    ['has looked in it, and then lost', true, [1, 0], ['daisy', 'cactus']],
  ])('for one who %s', (_, hasShopped, waves, kinds) => {
    const state = { ...createState(1), hasShopped };
    for (const stars of waves) {
      finish(state, stars);
      send(state, LEAVE);
    }
    expect([state.kinds, state.farmers[0].chosen]).toEqual([kinds, kinds.at(-1)]);
  });
});
