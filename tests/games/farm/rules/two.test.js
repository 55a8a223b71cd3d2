import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { announcementFor } from '../../../../src/games/farm/announcements.ts';
import { hud } from '../../../../src/games/farm/rules/hud.ts';
import { createState } from '../../../../src/games/farm/rules/state.ts';
import { step } from '../../../../src/games/farm/rules/step.ts';
import { GARDEN_SAVE, GENTLE_GARDEN_SAVE } from '../../../../src/games/farm/save.ts';
import { lessonFor } from '../../../../src/games/farm/screens/lesson.ts';
import { envelopeOf, parseSave } from '../../../../src/runtime/saves/format.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { send } from '../../../bots/farm-bots.js';
import { shellWords } from '../../../support/shell-words.js';
import { english } from '../words.js';

const [ORDINARY, GENTLE] = [{ isGentle: false }, { isGentle: true }];
const seat = (state, ...seats) => send(state, { type: 'seat', seats });
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const wait = (state, seconds) =>
  Array.from({ length: Math.round(seconds * 60) }, () => step(state, [])).flat();

/** One seat presses an action, and holds it. */
function hold(state, who, action, seconds = 0.05) {
  return Array.from({ length: Math.round(seconds * 60) }, (_, tick) => {
    const input = { ...NO_INPUT, held: [action], pressed: tick === 0 ? [action] : [] };
    return step(state, who === 0 ? [input] : [NO_INPUT, input]);
  }).flat();
}

const tap = (state, who, plot) => hold(state, who, `plot${plot}`, 1.5);

function pair(second = ORDINARY, mode = 'ordinary') {
  const state = { ...createState(1, mode), kinds: ['daisy', 'tulip', 'rose'] };
  seat(state, { isGentle: mode === 'gentle' }, second);
  return state;
}

it('each walks by herself and plants her own kind, from one pouch', () => {
  const state = pair();
  hold(state, 1, 'nextKind');
  hold(state, 0, 'left');
  const events = [...hold(state, 0, 'tend'), ...hold(state, 1, 'tend'), ...wait(state, 0.5)];
  expect(hud(state)).toMatchObject({ planted: ['daisy', null, null, 'tulip', null], seeds: 3 });
  expect(
    ofType(events, 'planted').map((event) => announcementFor(event, state, english.farm, shellWords)),
  ).toEqual(['Player 2: Planted Tulip.', 'Player 1: Planted Daisy.']);
});

it('two gentle farmers grow a mix between them', () => {
  const state = pair(GENTLE, 'gentle');
  for (const plot of [0, 1, 2]) tap(state, plot % 2, plot);
  expect(hud(state).planted).toEqual(['daisy', 'rose', 'tulip', null, null]);
});

describe('watering together', () => {
  function watered() {
    const state = pair();
    tap(state, 1, 2);
    tap(state, 0, 2);
    wait(state, 2);
    hold(state, 0, 'tend');
    return state;
  }

  it('earns a bonus once, for a second can within two seconds', () => {
    const state = watered();
    wait(state, 1.8);
    const events = [1, 0, 1].flatMap((who) => hold(state, who, 'tend'));
    expect(ofType(events, 'wateredTogether')).toEqual([{ type: 'wateredTogether', plot: 2, amount: 3 }]);
    expect(hud(state)).toMatchObject({ purse: 3, earned: 3 });
  });

  it.each([
    ['a can that is too late', 1, 2.1],
    ['the same can twice', 0, 0.5],
  ])('is not %s', (_, who, seconds) => {
    const state = watered();
    wait(state, seconds);
    expect(hold(state, who, 'tend')).toEqual([{ type: 'shrugged', seat: who }]);
  });
});

describe('digging', () => {
  it('holding Tend digs her own plant, but only when she has chosen another kind', () => {
    const state = pair();
    tap(state, 1, 3);
    expect(ofType(hold(state, 1, 'tend', 1.5), 'dug')).toEqual([]);
    wait(state, 1);
    hold(state, 1, 'nextKind');
    expect(ofType(hold(state, 1, 'tend', 1.5), 'dug'), 'a slow press that watered').toEqual([]);
    wait(state, 0.1);
    expect(ofType(hold(state, 1, 'tend', 3), 'dug')).toEqual([{ type: 'dug', seat: 1, plot: 3 }]);
    expect(hud(state).seeds).toBe(5);
  });

  it('holding Tend digs nothing for one who plays alone', () => {
    const state = pair();
    seat(state, ORDINARY);
    tap(state, 0, 2);
    hold(state, 0, 'nextKind');
    expect(ofType(hold(state, 0, 'tend', 1.5), 'dug')).toEqual([]);
  });

  it('the other’s plant is safe, unless it is a spare that makes way for a new kind', () => {
    const state = pair();
    const digs = () => ofType(hold(state, 1, 'dig', 1), 'dug').length;
    tap(state, 0, 3);
    hold(state, 1, 'nextKind');
    expect(digs(), 'the only daisy').toBe(0);
    tap(state, 0, 2);
    hold(state, 1, 'previousKind');
    expect(digs(), 'a daisy for a daisy').toBe(0);
    hold(state, 1, 'nextKind');
    expect(digs(), 'a spare daisy for a tulip').toBe(1);
  });

  it('what she leaves behind can be dug', () => {
    const state = pair();
    tap(state, 1, 1);
    expect(hud(state).canDig).toEqual([false, true]);
    seat(state, ORDINARY);
    expect(hud(state).canDig).toEqual([true]);
  });
});

it('an ordinary second farmer opens the shop and a gentle one does not; Undo gives each her kind back', () => {
  const gentle = pair(GENTLE);
  hold(gentle, 1, 'shop');
  expect(gentle.isShopping).toBe(false);

  const state = { ...pair(), purse: 350 };
  hold(state, 1, 'nextKind');
  hold(state, 1, 'shop');
  send(state, { type: 'buyKind', kind: 'cactus' });
  expect(hud(state).chosen).toEqual(['cactus', 'cactus']);
  send(state, { type: 'undoPurchase' });
  expect(hud(state)).toMatchObject({ chosen: ['daisy', 'tulip'], purse: 350 });
});

it('lessons send the two to different plots, and the only job goes to the gentle one', () => {
  const state = pair(GENTLE);
  const plots = () => [0, 1].map((who) => lessonFor(hud(state), who)?.plot);
  expect(plots()).toEqual([1, 3]);
  const bloom = { kind: 'daisy', stage: 'flower', water: 1, isRare: false, made: 0 };
  state.garden.plots = [null, bloom, bloom, bloom, bloom];
  expect(plots()).toEqual([undefined, 0]);
});

describe('joining and leaving', () => {
  function midWave(earned, ...seats) {
    const state = createState(1);
    seat(state, ...seats);
    state.garden.earned = earned;
    return state;
  }

  it('goals are higher for two, and only what is still to be earned changes', () => {
    expect(hud(pair()).goals).toEqual([315, 630, 945]);
    const state = midWave(400, ORDINARY);
    expect(seat(state, ORDINARY, GENTLE)).toEqual([{ type: 'joined', seat: 1 }]);
    expect(hud(state).goals).toEqual([300, 610, 925]);
    expect(seat(state, ORDINARY)).toEqual([{ type: 'left', seat: 1 }]);
    expect(hud(state).goals).toEqual([300, 600, 900]);
  });

  it('never takes a star away or gives one, whatever has been earned', () => {
    for (const seats of [[ORDINARY], [ORDINARY, ORDINARY]]) {
      for (let earned = 0; earned < 1000; earned++) {
        const state = midWave(earned, ...seats);
        const { stars } = hud(state);
        const after = [[ORDINARY], [ORDINARY, GENTLE], [ORDINARY]].map((next) => {
          seat(state, ...next);
          return hud(state).stars;
        });
        expect(after).toEqual([stars, stars, stars]);
      }
    }
  });

  it('the garden stays marked as shared, and a wave only if two worked in it', () => {
    const state = pair();
    seat(state, ORDINARY);
    wait(state, 180);
    expect([state.isShared, state.garden.players]).toEqual([true, 2]);
    send(state, { type: 'leaveResults' });
    expect([state.isShared, state.garden.players, hud(state).goals[0]]).toEqual([true, 1, 300]);
  });
});

it.each([
  ['ordinary', GARDEN_SAVE],
  ['gentle', GENTLE_GARDEN_SAVE],
])(
  'whatever two press, and whoever comes and goes, the %s garden saves and opens the same',
  (mode, format) => {
    const first = { isGentle: mode === 'gentle' };
    const move = fc.record({
      who: fc.nat(1),
      action: fc.constantFrom('left', 'right', 'tend', 'tend', 'nextKind', 'dig', 'shop', 'plot2'),
      commands: fc.subarray(
        [
          ...[[first], [first, ORDINARY], [first, GENTLE]].map((seats) => ({ type: 'seat', seats })),
          ...['toggleShop', 'undoPurchase', 'leaveResults'].map((type) => ({ type })),
          ...['cactus', 'bluebell'].map((kind) => ({ type: 'buyKind', kind })),
        ],
        { maxLength: 2 },
      ),
    });
    const property = fc.property(fc.array(move, { minLength: 150, maxLength: 200 }), (moves) => {
      const state = { ...pair(ORDINARY, mode), purse: 1000 };
      for (const { who, action, commands } of moves) {
        send(state, ...commands);
        hold(state, who, action, 1.2);
        const text = JSON.stringify(envelopeOf(format, { ...format.empty, state }));
        expect(parseSave(format, text).data.state).toEqual(state);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  },
);
