import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/farm/rules/hud.ts';
import { KINDS, TRAITS } from '../../../../src/games/farm/rules/kinds.ts';
import { createState } from '../../../../src/games/farm/rules/state.ts';
import { step } from '../../../../src/games/farm/rules/step.ts';
import { TOOL_PRICES, TOOLS } from '../../../../src/games/farm/rules/tools.ts';
import { goalsOf, weatherOf } from '../../../../src/games/farm/rules/waves.ts';
import { GARDEN_SAVE } from '../../../../src/games/farm/save.ts';
import { envelopeOf, parseSave } from '../../../../src/runtime/saves/format.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';

const run = (state, seconds, input) =>
  Array.from({ length: Math.round(seconds * 60) }, () => step(state, [{ ...NO_INPUT, ...input }])).flat();
const press = (state, ...pressed) => step(state, [{ ...NO_INPUT, pressed, held: pressed }]);
const hold = (state, action, seconds) => [
  ...press(state, action),
  ...run(state, seconds, { held: [action] }),
];
const send = (state, ...commands) => step(state, [{ ...NO_INPUT, commands }]);
const types = (events) =>
  events.map(({ type }) => type).filter((type) => type !== 'stepped' && type !== 'arrived');
const stages = (state) => state.garden.plots.map((plant) => plant?.stage ?? null);

/** The state after a save and a reload, or null if the save would not open. */
function reopened(state) {
  const text = JSON.stringify(envelopeOf(GARDEN_SAVE, { ...GARDEN_SAVE.empty, state }));
  return parseSave(GARDEN_SAVE, text).data.state;
}

/** A wave with these flowers just watered, one for each plot from the left. */
function blooming(kinds, { wave = 5, second = 0, ...rest } = {}) {
  const state = { ...createState(1), wave, hasHadRare: true, ...rest };
  state.garden.ticks = second * 60;
  for (const [plot, kind] of kinds.entries()) {
    state.garden.plots[plot] = kind && { kind, stage: 'flower', water: 1, isRare: false, made: 0 };
  }
  return state;
}

/** Sparkles a second from one plot, and how long its drink lasts. */
function watch(state, plot = 0) {
  let [made, ticks] = [0, 0];
  const plant = state.garden.plots[plot];
  for (; plant.water > 0; ticks++) {
    for (const event of step(state, [NO_INPUT]))
      if (event.type === 'sparkled' && event.plot === plot) made += event.amount;
  }
  return { rate: (made + plant.made) / (ticks / 60), seconds: ticks / 60 };
}

describe('the farmer', () => {
  it('goes one plot for a press, even a slow one in the fastest boots', () => {
    const state = createState(1);
    state.tools.boots = 2;
    press(state, 'left');
    run(state, 0.27, { held: ['left'] });
    run(state, 2);
    expect(state.farmers[0].x).toBe(1);
  });

  it('keeps walking while a key is held, to the last plot', () => {
    const state = createState(1);
    press(state, 'right');
    run(state, 3, { held: ['right'] });
    expect(state.farmers[0].x).toBe(4);
  });

  it('does on arrival what was pressed on the way, in order', () => {
    const state = createState(1);
    expect(types(press(state, 'right', 'plant', 'right', 'plant'))).toEqual([]);
    run(state, 0.5);
    expect(stages(state)).toEqual([null, null, null, 'seed', null]);
    run(state, 1);
    expect(stages(state)).toEqual([null, null, null, 'seed', 'seed']);
  });

  it('walks to a tapped plot and does what it needs', () => {
    const state = createState(1);
    press(state, 'plot0');
    run(state, 6);
    press(state, 'plot0');
    expect(stages(state)[0]).toBe('sapling');
  });

  it('is quicker in boots', () => {
    const places = [0, 1, 2].map((boots) => {
      const state = { ...createState(1), tools: { boots, can: 0, charm: 0 } };
      press(state, 'plot4');
      run(state, 0.3);
      return state.farmers[0].x;
    });
    expect(places[0] < places[1] && places[1] < places[2]).toBe(true);
  });
});

describe('a plot', () => {
  it('takes one seed when empty, and none when full', () => {
    const state = createState(1);
    expect(hud(state)).toMatchObject({ seeds: 5, time: 180, planted: [null, null, null, null, null] });
    expect(types([...press(state, 'plant'), ...press(state, 'plant')])).toEqual(['planted', 'shrugged']);
    expect(hud(state).seeds).toBe(4);
  });

  it('is unchanged by water that it has not asked for', () => {
    const [watered, left] = [createState(1), createState(1)];
    for (const state of [watered, left]) press(state, 'plant');
    run(watered, 2, { pressed: ['water'] });
    run(left, 2);
    expect(watered.garden.plots).toEqual(left.garden.plots);
  });

  it('grows seed, sapling, flower, each only once watered, and never dies', () => {
    const state = createState(1);
    press(state, 'plant');
    for (const stage of ['seed', 'sapling']) {
      expect(types(run(state, 40))).toEqual(['thirsty']);
      expect([stages(state)[2], state.purse]).toEqual([stage, 0]);
      press(state, 'water');
    }
    run(state, 40);
    expect([stages(state)[2], state.purse]).toEqual(['flower', 26]);
    press(state, 'tend');
    run(state, 40);
    expect(state.purse).toBe(52);
  });

  it('is dug by holding, not by tapping, and gives the seed back', () => {
    const state = createState(1);
    press(state, 'plant');
    for (let tap = 0; tap < 5; tap++) {
      hold(state, 'dig', 0.5);
      run(state, 0.1);
    }
    expect(hud(state).seeds).toBe(4);
    hold(state, 'dig', 0.7);
    expect([hud(state).seeds, stages(state)[2]]).toEqual([5, null]);
  });

  it('is watered, and never dug, by a finger that rests on it', () => {
    const state = blooming([null, null, 'rose']);
    run(state, 7);
    expect(types(hold(state, 'plot2', 5))).toContain('watered');
    expect(stages(state)[2]).toBe('flower');
  });

  it('is dug by a press of Dig on the way to it, and those passed are not', () => {
    const state = blooming(Array(5).fill('cactus'));
    press(state, 'plot4');
    hold(state, 'dig', 2);
    expect(hud(state).planted).toEqual(['cactus', 'cactus', 'cactus', 'cactus', null]);
  });

  it('is safe from a palm that has been left on Dig', () => {
    const state = blooming(Array(5).fill('cactus'));
    hold(state, 'dig', 0.3);
    for (const plot of [0, 1, 2, 3, 4]) {
      step(state, [{ ...NO_INPUT, pressed: [`plot${plot}`], held: ['dig'] }]);
      run(state, 3, { held: ['dig'] });
    }
    expect(hud(state).seeds).toBe(0);
  });

  it('keeps a seed that is planted while Dig is still held from the last', () => {
    const state = blooming([null, null, 'rose']);
    hold(state, 'dig', 1);
    step(state, [{ ...NO_INPUT, pressed: ['plant'], held: ['dig'] }]);
    run(state, 2, { held: ['dig'] });
    expect(stages(state)[2]).toBe('seed');
  });

  it('gets the chosen kind, by number or by stepping round', () => {
    const state = { ...createState(1), kinds: ['daisy', 'tulip', 'rose'] };
    const chosen = ['kind2', 'kind7', 'nextKind', 'previousKind', 'previousKind'].map((action) => {
      press(state, action);
      return state.farmers[0].chosen;
    });
    expect(chosen).toEqual(['rose', 'rose', 'daisy', 'rose', 'tulip']);
    press(state, 'plant');
    expect(hud(state).planted[2]).toBe('tulip');
  });
});

describe('kinds', () => {
  it.each(KINDS)('%s sparkles at its rate until it is thirsty', (kind) => {
    expect(watch(blooming([kind]))).toEqual({
      rate: expect.closeTo(TRAITS[kind].rate.day, 2),
      seconds: expect.closeTo(TRAITS[kind].drinkSeconds, 1),
    });
  });

  it('each extra kind in bloom adds half again, and more to a daisy', () => {
    const mix = ['rose', 'tulip', 'cactus', 'daisy', 'sunflower'];
    expect(hud(blooming(mix)).mix).toBe(3);
    expect(watch(blooming(mix)).rate).toBeCloseTo(3.6 * 3);
    expect(watch(blooming(mix), 3).rate).toBeCloseTo((1 + 4 * 0.35) * 3);
    expect(watch(blooming(['rose', 'rose', 'rose'])).rate).toBeCloseTo(3.6);
  });

  it('lavender and bluebell help only their neighbours', () => {
    expect(
      watch(blooming(['rose', 'lavender'])).rate / watch(blooming(['rose', null, 'lavender'])).rate,
    ).toBeCloseTo(1.35);
    expect(watch(blooming(['rose', 'bluebell'])).seconds).toBeCloseTo(12, 1);
    expect(watch(blooming(['rose', null, 'bluebell'])).seconds).toBeCloseTo(6, 1);
  });

  it('at dusk the moonflower wakes and the sunflower dozes', () => {
    const rates = ['moonflower', 'sunflower'].map((kind) => watch(blooming([kind], { second: 70 })).rate);
    expect(rates).toEqual([expect.closeTo(4.4), expect.closeTo(1)]);
  });

  it('a bigger can makes a drink last', () => {
    expect(watch(blooming(['rose'], { tools: { boots: 0, can: 2, charm: 0 } })).seconds).toBeCloseTo(9, 1);
  });

  it.each([
    [0, 100],
    [4, 8],
  ])('with charm %i, one bloom in %i is rare and pays a bonus', (charm, odds) => {
    const state = { ...createState(1), tools: { boots: 0, can: 0, charm } };
    let rare = 0;
    for (let bloom = 0; bloom < odds * 300; bloom++) {
      state.garden.ticks = 0;
      state.garden.care[2] = null;
      state.garden.plots[2] = { kind: 'daisy', stage: 'sapling', water: 0, isRare: false, made: 0 };
      rare += press(state, 'water').filter(({ isRare }) => isRare).length;
    }
    expect(Math.abs(rare - 300)).toBeLessThan(50);
    expect(state.garden.earned).toBe(rare * 100);
  });
});

describe('weather', () => {
  it('heat dries everything but a cactus', () => {
    const seconds = ['tulip', 'cactus'].map((kind) => watch(blooming([kind], { wave: 4 })).seconds);
    expect(seconds).toEqual([expect.closeTo(7.5, 1), expect.closeTo(45, 1)]);
  });

  it('a lull brings a visitor in any weather, and a busy garden does not', () => {
    const [quiet, busy] = [5, 4].map((count) => types(run(blooming(Array(count).fill('cactus')), 10)));
    expect([quiet.includes('visitorLanded'), busy.includes('visitorLanded')]).toEqual([true, false]);
  });

  it('a shower grows a seed to a flower by itself', () => {
    const state = blooming([], { wave: 2, second: 24 });
    press(state, 'plant');
    expect(types(run(state, 9)).slice(0, 3)).toEqual(['rainBegan', 'sprouted', 'bloomed']);
  });

  it.each([
    ['cactus', 9],
    ['tulip', 26],
  ])('a visitor on a %s gives %i, but only to a farmer who comes', (kind, amount) => {
    const state = blooming([kind], { wave: 3 });
    expect(types(run(state, 3))).not.toContain('visitorGreeted');
    press(state, 'plot0');
    expect(run(state, 1)).toContainEqual({ type: 'visitorGreeted', seat: 0, plot: 0, amount });
  });
});

describe('a wave', () => {
  it('runs to 0:00 even with the target met, and then everything stops', () => {
    const state = blooming(['cactus'], { wave: 1, second: 170 });
    state.garden.earned = 600;
    run(state, 10 - 1 / 60);
    expect(hud(state)).toMatchObject({ time: 1, phase: 'growing' });
    expect(step(state, [NO_INPUT]).at(-1)).toEqual({
      type: 'waveEnded',
      wave: 1,
      won: true,
      earned: 623,
      stars: 2,
    });
    const ended = structuredClone(state);
    run(state, 5, { pressed: ['plant'] });
    expect([hud(state).time, state]).toEqual([0, ended]);
  });

  it.each([
    [299, 0, 1],
    [300, 1, 2],
    [900, 3, 2],
  ])(
    'with %i earned has %i stars, and wave %i follows with the purse and purchases kept',
    (earned, stars, wave) => {
      const state = blooming([], { wave: 1, second: 179, purse: 150 });
      state.garden.earned = earned;
      press(state, 'plant');
      send(state, { type: 'toggleShop' }, { type: 'buyKind', kind: 'tulip' }, { type: 'toggleShop' });
      expect(run(state, 1).at(-1)).toMatchObject({ earned, stars, won: stars > 0 });
      step(state, [{ ...NO_INPUT, commands: [{ type: 'leaveResults' }], pressed: ['tend'] }]);
      expect(hud(state)).toMatchObject({
        wave,
        time: 180,
        seeds: 5,
        earned: 0,
        purse: 50,
        kinds: ['daisy', 'tulip'],
      });
    },
  );

  it('six make a season, with an ending, and then they go on', () => {
    const state = createState(1);
    const seen = [];
    while (state.wave < 9) {
      Object.assign(state.garden, { ticks: 179 * 60, earned: goalsOf(state.wave)[0] });
      run(state, 1);
      seen.push(state.phase === 'seasonOver' ? 'ending' : weatherOf(state.wave));
      send(state, { type: 'leaveResults' });
    }
    expect(seen.join(' ')).toBe('morning shower butterflies heat sunset fireflies ending morning shower');
    expect(state.stars).toEqual(Array(8).fill(1));
  });
});

describe('the shop', () => {
  it('stops the clock', () => {
    const state = blooming(['rose']);
    press(state, 'shop');
    run(state, 10);
    expect(hud(state)).toMatchObject({ time: 180, purse: 0, isShopping: true });
  });

  it('is opened by its key only from the garden, and never closed by it', () => {
    const [gardening, judged] = [createState(1), { ...createState(1), phase: 'judged' }];
    for (const state of [gardening, gardening, judged]) press(state, 'shop');
    expect([gardening.isShopping, judged.isShopping]).toEqual([true, false]);
  });

  it('undoes purchases one by one, each to exactly what was before, even after a reload', () => {
    let state = { ...createState(1), purse: 9000, isShopping: true };
    const before = [
      { type: 'buyTool', tool: 'boots' },
      { type: 'buyKind', kind: 'rose' },
      { type: 'buyTool', tool: 'boots' },
      { type: 'buyKind', kind: 'tulip' },
    ].map((command) => {
      const copy = structuredClone(state);
      send(state, command);
      return copy;
    });
    expect(state.purse).toBe(4000);
    while (before.length > 0) {
      state = reopened(state);
      expect(types(send(state, { type: 'undoPurchase' }))).toEqual(['refunded']);
      expect(state).toEqual(before.pop());
    }
    expect(send(state, { type: 'undoPurchase' })).toEqual([]);
  });

  it.each(['toggleShop', 'leaveResults'])('undoes nothing once %s has closed it', (type) => {
    const state = { ...createState(1), purse: 100, phase: 'judged', isShopping: true };
    send(
      state,
      { type: 'buyKind', kind: 'tulip' },
      { type },
      { type: 'toggleShop' },
      { type: 'undoPurchase' },
    );
    expect(state).toMatchObject({ purse: 0, kinds: ['daisy', 'tulip'] });
  });

  it.each([
    ['a kind that is not owned', [{ ware: 'rose', chosen: ['daisy'] }]],
    ['more levels than are owned', ['boots', 'boots'].map((ware) => ({ ware, chosen: ['daisy'] }))],
    ['the only kind', [{ ware: 'daisy', chosen: ['daisy'] }]],
    ['a choice that is not owned', [{ ware: 'boots', chosen: ['rose'] }]],
  ])('a save whose receipt lists %s is refused', (_, receipt) => {
    const state = { ...createState(1), isShopping: true, tools: { boots: 1, can: 0, charm: 0 } };
    expect([reopened(state), reopened({ ...state, receipt })]).toEqual([state, null]);
  });

  it('sells a kind once, a tool to its last level, and nothing on credit', () => {
    const state = { ...createState(1), purse: 3449, isShopping: true };
    for (let attempt = 0; attempt < 4; attempt++) {
      send(state, { type: 'buyKind', kind: 'tulip' }, { type: 'buyTool', tool: 'boots' });
    }
    send(state, { type: 'buyKind', kind: 'bluebell' });
    expect(hud(state)).toMatchObject({ purse: 449, kinds: ['daisy', 'tulip'], chosen: ['tulip'], boots: 2 });
  });
});

it('no input overdraws the purse, loses or doubles a seed, or makes a save that will not open', () => {
  const actions = [
    'left',
    'right',
    'plant',
    'water',
    'tend',
    'dig',
    'shop',
    'nextKind',
    'kind3',
    'plot0',
    'plot4',
  ];
  const command = fc.oneof(
    fc.constantFrom({ type: 'toggleShop' }, { type: 'undoPurchase' }, { type: 'leaveResults' }),
    fc.record({ type: fc.constant('playAgain'), wave: fc.nat(8) }),
    fc.record({ type: fc.constant('countHome'), flowers: fc.nat(28) }),
    fc.record({ type: fc.constant('buyKind'), kind: fc.constantFrom(...KINDS) }),
    fc.record({ type: fc.constant('buyTool'), tool: fc.constantFrom(...TOOLS) }),
  );
  const some = (item) => fc.array(item, { maxLength: 3 });
  const move = fc.record({
    pressed: some(fc.constantFrom(...actions)),
    held: some(fc.constantFrom(...actions)),
    commands: some(command),
    ticks: fc.nat(200),
  });

  const property = fc.property(
    fc.integer({ min: 1, max: 7 }),
    fc.nat(4000),
    fc.array(move, { minLength: 250, maxLength: 300 }),
    (wave, purse, moves) => {
      const state = { ...createState(wave), wave, purse };
      let [seeds, income] = [5, purse];
      for (const { ticks, held, ...once } of moves) {
        for (const event of [
          ...step(state, [{ ...NO_INPUT, ...once }]),
          ...run(state, ticks / 60, { held }),
        ]) {
          seeds = { planted: seeds - 1, dug: seeds + 1, waveStarted: 5 }[event.type] ?? seeds;
          income += event.amount ?? (event.isRare ? 100 : 0);
          if (event.type === 'presentGiven') income += TRAITS[event.kind].price;
        }
        const prices = [
          ...state.kinds.map((kind) => TRAITS[kind].price),
          ...TOOLS.flatMap((tool) => TOOL_PRICES[tool].slice(0, state.tools[tool])),
        ];
        expect([hud(state).seeds, state.purse]).toEqual([
          seeds,
          prices.reduce((left, price) => left - price, income),
        ]);
        expect(Math.min(seeds, 5 - seeds, state.purse)).toBeGreaterThanOrEqual(0);
        expect(reopened(state)).toEqual(state);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});
