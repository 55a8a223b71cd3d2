import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/basket/rules/hud.ts';
import { finestOf, ladderFor, medalsWon } from '../../../../src/games/basket/rules/medals.ts';
import { createState } from '../../../../src/games/basket/rules/state.ts';
import { BASKET_HALF_WIDTH, TOP_SPEED } from '../../../../src/games/basket/rules/tuning.ts';
import { advance, drop, emptySky, types } from './scene.js';

describe('score', () => {
  it('is exactly 5 for each whole second', () => {
    const state = emptySky();
    advance(state, 59);
    expect(hud(state).score).toBe(0);
    advance(state, 1);
    expect(hud(state).score).toBe(5);
    advance(state, 60 * 99);
    expect(hud(state)).toMatchObject({ score: 500, seconds: 100 });
  });

  it('is exactly 10 for each treat, however long the streak', () => {
    const state = emptySky();
    const events = [];
    for (let treat = 0; treat < 20; treat++) {
      drop(state, 'treat');
      events.push(...advance(state, 1));
    }
    expect(hud(state)).toMatchObject({ score: 200, streak: 20 });
    const milestones = events.filter(({ type }) => type === 'streakMilestone');
    expect(milestones.map(({ streak }) => streak)).toEqual([5, 10, 20]);
  });

  it('loses nothing for a missed treat', () => {
    const state = emptySky();
    drop(state, 'treat');
    drop(state, 'treat', 200);
    expect(types(advance(state, 30))).toEqual(['treatCaught', 'landed']);
    expect(hud(state)).toMatchObject({ score: 10, lives: 3, streak: 1 });
  });

  it('keeps counting seconds through a hit', () => {
    const state = emptySky();
    drop(state, 'poison');
    advance(state, 60);
    expect(hud(state).score).toBe(5);
  });

  it.each([
    [1199, undefined, undefined],
    [1200, 'bronze', undefined],
    [1800, 'bronze', 'bronze'],
    [4000, 'silver', 'bronze'],
    [6500, 'gold', 'silver'],
    [10_000, 'gold', 'gold'],
  ])('of %i wins medal %s in the wide field, and %s in the upright', (score, ...medals) => {
    expect(['wide', 'tall'].map((shape) => finestOf(medalsWon(score, ladderFor(shape))))).toEqual(medals);
  });
});

describe('a streak', () => {
  it.each([
    ['a lull', (state) => advance(state, 120)],
    ['a hit', (state) => drop(state, 'poison')],
  ])('ends with %s', (_, interrupt) => {
    const state = emptySky();
    drop(state, 'treat');
    advance(state, 1);
    interrupt(state);
    advance(state, 1);
    expect(hud(state)).toMatchObject({ streak: 0, longestStreak: 1 });
  });
});

describe('poison', () => {
  it('takes one of three lives, and the third ends the run for good', () => {
    const state = emptySky();
    const lives = [hud(state).lives];
    const events = [];
    for (let hit = 0; hit < 3; hit++) {
      drop(state, 'poison');
      events.push(...advance(state, 61));
      lives.push(hud(state).lives);
    }
    expect(lives).toEqual([3, 2, 1, 0]);
    expect(types(events).filter((type) => type === 'gameOver')).toHaveLength(1);

    const final = hud(state);
    drop(state, 'treat');
    expect(advance(state, 600)).toEqual([]);
    expect(hud(state)).toEqual({ ...final, isOver: true });
  });

  it('bounces off for one second after a hit, and no longer', () => {
    const state = emptySky();
    drop(state, 'poison');
    drop(state, 'poison', 20);
    expect(types(advance(state, 59))).toEqual(['poisonCaught', 'poisonBounced']);
    drop(state, 'poison');
    expect(types(advance(state, 1))).toEqual(['poisonBounced']);
    drop(state, 'poison');
    expect(types(advance(state, 1))).toEqual(['poisonCaught']);
  });

  it('freezes the field for a moment', () => {
    const state = emptySky();
    drop(state, 'poison');
    advance(state, 1);
    advance(state, 5, { held: ['left'] });
    expect(state.baskets[0].x).toBe(480);
    advance(state, 1, { held: ['left'] });
    expect(state.baskets[0].x).toBeLessThan(480);
  });
});

describe('the mouth', () => {
  it('takes a treat past its rim, but not poison inside it', () => {
    const state = emptySky();
    drop(state, 'treat', BASKET_HALF_WIDTH + 15);
    drop(state, 'poison', BASKET_HALF_WIDTH - 20);
    advance(state, 60);
    expect(hud(state)).toMatchObject({ treats: 1, lives: 3 });
  });

  it('scoops a treat from the side, but never poison', () => {
    const state = emptySky();
    drop(state, 'treat', 100);
    drop(state, 'poison', 50);
    advance(state, 20, { held: ['right'] });
    expect(hud(state)).toMatchObject({ treats: 1, lives: 3 });
  });
});

describe('the power-up', () => {
  it('gives exactly ten seconds of immunity, and no points', () => {
    const state = emptySky();
    drop(state, 'power');
    advance(state, 1);
    expect(hud(state)).toMatchObject({ immunity: 10, score: 0 });
    advance(state, 598);
    drop(state, 'poison');
    expect(types(advance(state, 1))).toEqual(['poisonBounced']);
    expect(hud(state)).toMatchObject({ immunity: 1, lives: 3 });
    drop(state, 'poison');
    advance(state, 1);
    expect(hud(state)).toMatchObject({ immunity: 0, lives: 2 });
  });

  it('warns for its last three seconds', () => {
    const state = emptySky();
    drop(state, 'power');
    expect(advance(state, 700).slice(1)).toEqual([
      ...[3, 2, 1].map((secondsLeft) => ({ type: 'immunityEnding', secondsLeft })),
      { type: 'immunityEnded' },
    ]);
  });

  it('is reset to ten by another, not added to', () => {
    const state = emptySky();
    drop(state, 'power');
    advance(state, 241);
    expect(hud(state).immunity).toBe(6);
    drop(state, 'power');
    advance(state, 1);
    expect(hud(state).immunity).toBe(10);
  });
});

describe('the basket', () => {
  it.each([
    ['keys', { held: ['right'] }],
    ['a stick', { stick: 1 }],
    ['a drag', { pointer: { x: 5000, y: 0 } }],
    ['all at once', { held: ['right', 'right'], stick: 1, pointer: { x: 5000, y: 0 } }],
  ])('has the same top speed with %s', (_, input) => {
    for (const shape of ['wide', 'tall']) {
      const state = emptySky(shape);
      advance(state, 5, input);
      const from = state.baskets[0].x;
      advance(state, 6, input);
      expect(state.baskets[0].x - from).toBeCloseTo(TOP_SPEED / 10);
    }
  });

  it('comes to rest under a finger without overshooting', () => {
    const state = emptySky();
    const path = Array.from({ length: 90 }, () => {
      advance(state, 1, { pointer: { x: 800, y: 0 } });
      return state.baskets[0].x;
    });
    expect(Math.max(...path)).toBeLessThanOrEqual(800);
    expect(state.baskets[0].x).toBeCloseTo(800, 1);
  });

  it('glides to a tap, unless a key takes over', () => {
    const state = emptySky();
    advance(state, 1, { pointer: { x: 700, y: 0 } });
    advance(state, 90);
    expect(state.baskets[0].x).toBeCloseTo(700, 1);
    advance(state, 5, { held: ['left'] });
    advance(state, 90);
    expect(state.baskets[0].x).toBeLessThan(670);
  });

  it('stays in the field, and the sums hold, whatever is pressed', () => {
    const input = fc.record({
      held: fc.subarray(['left', 'right']),
      stick: fc.double({ min: -1, max: 1, noNaN: true }),
      pointer: fc.option(fc.record({ x: fc.integer({ min: -2000, max: 2000 }), y: fc.nat(900) })),
    });
    const moves = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 120 })), {
      minLength: 40,
      maxLength: 80,
    });
    const property = fc.property(
      fc.integer(),
      fc.constantFrom('wide', 'tall'),
      moves,
      (seed, shape, list) => {
        const state = createState(seed, shape);
        const events = [];
        for (const [pressed, ticks] of list) {
          events.push(...types(advance(state, ticks, pressed)));
          expect(Math.abs(state.baskets[0].x - state.field.width / 2)).toBeLessThanOrEqual(
            state.field.width / 2 - BASKET_HALF_WIDTH,
          );
        }
        const count = (type) => events.filter((each) => each === type).length;
        expect(hud(state)).toMatchObject({
          lives: 3 - count('poisonCaught'),
          score: 10 * count('treatCaught') + 5 * Math.floor(state.ticks / 60),
        });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
