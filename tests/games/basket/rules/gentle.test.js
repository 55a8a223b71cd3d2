import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/basket/rules/hud.ts';
import { finestOf } from '../../../../src/games/basket/rules/medals.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { PICNIC_TREATS } from '../../../../src/games/basket/rules/tuning.ts';
import { advance, drop, emptySky, GENTLE, types } from './scene.js';

const gentleSky = () => emptySky('wide', [GENTLE]);
const only = (type, events) => events.filter((event) => event.type === type);

describe('a gentle basket', () => {
  it.each(['picnic', 'endless'])('is only made dizzy by poison, in the %s round', (round) => {
    const state = { ...gentleSky(), round };
    drop(state, 'treat');
    drop(state, 'poison');
    expect(types(advance(state, 1))).toEqual(['treatCaught', 'dizzied']);
    expect(hud(state)).toMatchObject({ treats: 1, lives: 3 });
  });

  it('is slow while dizzy, but catches, shrugs off more poison and is soon well', () => {
    const state = gentleSky();
    drop(state, 'poison');
    advance(state, 1);
    drop(state, 'poison');
    drop(state, 'treat');
    expect(types(advance(state, 90, { held: ['left'] }))).toEqual(['poisonBounced', 'treatCaught']);
    const dizzySpeed = -state.baskets[0].velocity;
    advance(state, 30, { held: ['right'] });
    expect(state.baskets[0].velocity).toBeGreaterThan(2 * dizzySpeed);
  });

  it.each([
    ['a tap of one tick', 1, { pointer: { x: 800, y: 20 } }],
    ['a key', 32, { held: ['right'] }],
    ['a stick', 32, { stick: 1 }],
  ])('fetches a treat from the ground by %s', (_, ticks, input) => {
    const state = gentleSky();
    drop(state, 'treat', 320);
    expect(advance(state, 4 * 60)).toEqual([]);
    advance(state, ticks, input);
    advance(state, 60);
    expect(state.treats).toBe(1);
  });
});

describe('a picnic round', () => {
  it('lets a treat go after it has waited, and leaves no poison lying', () => {
    const state = gentleSky();
    drop(state, 'treat', 300);
    drop(state, 'poison', -300);
    expect(types(advance(state, 7 * 60))).toEqual(['landed', 'vanished']);
    expect(state.things).toEqual([]);
  });

  it.each(['wide', 'tall'])(
    'drops all three kinds, with no walls and never faster, in the %s field',
    (shape) => {
      const state = createState(4, shape, [GENTLE]);
      const seen = new Map();
      for (let second = 0; second < 150; second++) {
        expect(types(advance(state, 60))).not.toContain('wallAhead');
        for (const thing of state.things) if (!seen.has(thing.id)) seen.set(thing.id, { ...thing });
      }
      const things = [...seen.values()];
      expect(new Set(things.map(({ kind }) => kind))).toEqual(new Set(['treat', 'poison', 'power']));
      expect(new Set(things.map(({ speed }) => speed)).size).toBe(1);
    },
  );

  it('ends once, after four guests have shared exactly what was caught', () => {
    const state = createState(2, 'wide', [GENTLE]);
    const events = [];
    for (let leg = 0; leg < 60; leg++)
      events.push(...advance(state, 120, { held: [leg % 2 ? 'left' : 'right'] }));
    const eaten = only('treatEaten', events);
    expect(eaten.map(({ id }) => id)).toEqual(only('treatCaught', events).map(({ thing }) => thing.id));
    expect(
      only('guestArrived', events).map(({ guest }) => eaten.filter((bite) => bite.guest === guest).length),
    ).toEqual([6, 6, 6, 6]);
    expect(types(events).filter((type) => /Full|Over/.test(type))).toEqual(['basketFull', 'picnicOver']);
    expect(hud(state).isOver).toBe(true);
    expect(hud(state).seconds).toBeLessThan(90);
    expect(state.baskets[0].x).toBeCloseTo(480);
  });

  it('takes no more than fills the basket', () => {
    const state = gentleSky();
    for (let treat = 0; treat <= PICNIC_TREATS; treat++) drop(state, 'treat');
    advance(state, 1);
    expect(hud(state)).toMatchObject({ treats: PICNIC_TREATS, isFull: true, isOver: false });
  });

  it('wins the next medal each time', () => {
    expect([0, 1, 2, 3, 9].map((picnics) => finestOf(picnics))).toEqual([
      undefined,
      'bronze',
      'silver',
      'gold',
      'gold',
    ]);
  });
});
