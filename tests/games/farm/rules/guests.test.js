import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/farm/rules/hud.ts';
import { rateAt } from '../../../../src/games/farm/rules/sparkles.ts';
import { createState } from '../../../../src/games/farm/rules/state.ts';
import { step } from '../../../../src/games/farm/rules/step.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { garden, hosting, send } from '../../../bots/farm-bots.js';

const MIX = ['rose', 'daisy', 'cactus', 'tulip', 'sunflower'];
const WAVES = { frog: 2, bee: 3, cloud: 4, hedgehog: 5, glowworm: 6, mole: 7 };
const PLOTS = [0, 1, 2, 3, 4];

const run = (state, seconds) => Array.from({ length: seconds * 60 }, () => step(state, [NO_INPUT])).flat();
const ofGuests = (events) => events.filter(({ type }) => type.startsWith('guest'));
const rates = (state) => PLOTS.map((plot) => rateAt(state, plot));
const owning = (wave, mode, seed = 1) => ({
  ...createState(seed, mode),
  wave,
  kinds: [...MIX],
  hasHadRare: true,
});

/** With five flowers just watered, no butterfly due, and the guest just come. */
function visited(guest, mode = 'ordinary') {
  const state = owning(WAVES[guest], mode);
  const plots = MIX.map((kind) => ({ kind, stage: 'flower', water: 1, isRare: false, made: 0 }));
  Object.assign(state.garden, { ticks: (mode === 'gentle' ? 32 : 90) * 60, plots, nextVisitorTick: 1e6 });
  expect(step(state, [NO_INPUT])).toContainEqual(expect.objectContaining({ type: 'guestAsked', guest }));
  return state;
}

function tap(state, plot, seat = 0) {
  const events = step(
    state,
    state.farmers.map((_, each) => ({ ...NO_INPUT, pressed: each === seat ? [`plot${plot}`] : [] })),
  );
  while (state.farmers[seat].errands.length > 0) events.push(...step(state, [NO_INPUT]));
  return ofGuests(events);
}

it('wave 1 has no guest', () => {
  expect(ofGuests(garden(owning(1), { thinking: 1.5, plan: () => MIX }).log)).toEqual([]);
});

describe.each(Object.keys(WAVES))('the %s', (guest) => {
  it('comes once, and leaves a garden that ignores it as it was', () => {
    const state = visited(guest);
    const before = rates(state);
    expect(ofGuests(run(state, 45))).toEqual([{ type: 'guestLeft', guest, from: null }]);
    expect(rates(state)).toEqual(before);
    expect(ofGuests(run(state, 45))).toEqual([]);
  });

  it.each(['ordinary', 'gentle'])(
    'can be pleased by a second farmer in %s play, and gives a gift',
    (mode) => {
      const state = visited(guest, mode);
      send(state, { type: 'seat', seats: [{ isGentle: mode === 'gentle' }, { isGentle: true }] });
      const answers = [];
      while (state.garden.happening.stage === 'waiting') answers.push(...tap(state, hosting()(state), 1));
      expect(answers.at(-1)).toMatchObject({ type: 'guestSettled', seat: 1 });
      expect(answers.at(-1).amount).toBeGreaterThan(0);
    },
  );
});

it.each([
  ['frog', [1, 2, 1, 1, 1]],
  ['glowworm', [1.5, 1.5, 1.5, 1, 1]],
  ['hedgehog', [1, 0, 1, 1, 1]],
])('the %s changes sparkles by %j while it stays', (guest, factors) => {
  const state = visited(guest);
  const before = rates(state);
  tap(state, 1);
  expect(rates(state)).toEqual(before.map((rate, plot) => rate * factors[plot]));
  run(state, 36);
  expect(rates(state)).toEqual(before);
});

it('the cloud keeps its flower watered', () => {
  const state = visited('cloud');
  tap(state, 0);
  run(state, 60);
  expect(hud(state).thirsty).toEqual([false, true, true, true, true]);
});

it.each(['frog', 'cloud', 'hedgehog', 'glowworm'])('which flower the %s is given matters', (guest) => {
  // Over several seeds, since where butterflies land is worth as much in one wave.
  const earned = (host) =>
    [1, 2, 3, 4, 5].reduce(
      (sum, seed) =>
        sum + garden(owning(WAVES[guest], 'ordinary', seed), { thinking: 1.5, plan: () => MIX, host }).earned,
      0,
    );
  expect(earned(hosting(1))).toBeGreaterThan(Math.max(earned(hosting(-1)), earned()));
});

it('the mole says which way to look, and its gift is smaller for each miss', () => {
  const [lucky, unlucky] = [visited('mole'), visited('mole')];
  for (const {
    garden: { happening },
  } of [lucky, unlucky])
    happening.plot = 3;
  expect(tap(unlucky, 1)).toMatchObject([{ type: 'guestDeclined', side: 1 }]);
  expect(hud(unlucky).plotsOnOffer).toEqual([2, 3, 4]);
  expect(tap(unlucky, 3)[0].amount).toBeLessThan(tap(lucky, 3)[0].amount);
});

it.each([
  ['ordinary', true],
  ['gentle', false],
])(
  'in %s play the bee turns down other kinds, and that its last wish is not growing is %s',
  (mode, isMissing) => {
    const state = visited('bee', mode);
    state.kinds.push('bluebell');
    for (let wish = 0; wish < 2; wish++) {
      for (const plant of state.garden.plots) plant.water = 1;
      const plot = MIX.indexOf(hud(state).wanted);
      expect(tap(state, (plot + 1) % 5)).toMatchObject([{ type: 'guestDeclined', side: 0 }]);
      expect(tap(state, plot)).toMatchObject([{ type: 'guestSettled' }]);
      run(state, 4);
    }
    expect(MIX.includes(hud(state).wanted)).toBe(!isMissing);
    expect(state.kinds).toContain(hud(state).wanted);
  },
);

it('two quick taps on a thirsty flower only water it, and a later one offers it', () => {
  const state = visited('frog');
  state.garden.plots[2].water = 0;
  expect([...tap(state, 2), ...tap(state, 2)]).toEqual([]);
  run(state, 1);
  expect(tap(state, 2)).toMatchObject([{ type: 'guestSettled' }]);
});

it('a guest whose flower is dug up goes home', () => {
  const state = visited('frog');
  tap(state, 2);
  step(state, [{ ...NO_INPUT, pressed: ['dig'], held: ['dig'] }]);
  const events = Array.from({ length: 60 }, () => step(state, [{ ...NO_INPUT, held: ['dig'] }])).flat();
  expect(ofGuests(events)).toEqual([{ type: 'guestLeft', guest: 'frog', from: 2 }]);
});
