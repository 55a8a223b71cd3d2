import { expect, test } from 'vitest';
import { JOURNEY } from '../../../../src/games/basket/adventure/journey.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { falling, MIDDLE, scene } from './scene.js';

const GENTLE = [{ isGentle: true }];
const treat = (seconds, look, x = MIDDLE) => falling('treat', seconds, x, { look });

test('a wrong treat takes one off, but no star, and costs nothing in gentle play', () => {
  const script = { goal: { kind: 'only', look: 'a' }, drops: [treat(2, 'a'), treat(3, 'a'), treat(4, 'b')] };
  const [ordinary, gentle] = [scene(script), scene(script, GENTLE)];
  ordinary.play(8);
  gentle.play(8);
  expect(ordinary.state.progress).toMatchObject({ count: 1, stars: 3 });
  expect(gentle.state.progress.count).toBe(2);
});

test('a wrong treat that only brushes the rim is not caught', () => {
  const drops = [treat(2, 'a', MIDDLE + 75), treat(3, 'b', MIDDLE + 75)];
  const { play, state } = scene({ goal: { kind: 'only', look: 'a' }, drops });
  play(5);
  expect([state.treats, state.progress.count]).toEqual([1, 1]);
});

test('an order is filled in any sequence, and one that lapses leaves nothing to the next', () => {
  const orders = [
    { at: 0, until: 5, looks: ['a', 'a', 'b'] },
    { at: 5, until: 8, looks: ['a', 'b'] },
    { at: 8, until: 12, looks: ['a', 'b'] },
  ];
  const drops = [treat(2, 'b'), treat(3, 'a'), treat(4, 'a'), treat(6, 'a'), treat(9, 'b')];
  const { play, state } = scene({ goal: { kind: 'orders', orders }, drops });
  play(11);
  expect(state.progress).toMatchObject({ count: 1, lacking: ['a'] });
});

test('a trail counts only whole, and breaks once', () => {
  const on = (trail, seconds, x) => falling('treat', seconds, x, { trail });
  const drops = [on(0, 2, MIDDLE), on(0, 3, MIDDLE), on(1, 4, 100), on(1, 5, 100), on(1, 6, MIDDLE)];
  const { play, state, heard } = scene({ goal: { kind: 'trails' }, drops });
  play(8);
  expect(state.progress.count).toBe(1);
  expect(heard('trailBroken')).toEqual([{ type: 'trailBroken', trail: 1 }]);
});

test('an egg counts at its nest, which takes only one, and poison knocks it out on the way', () => {
  const nests = [{ at: 0, until: 30, x: 800 }];
  const script = { goal: { kind: 'eggs', nests }, drops: [treat(2, 'egg'), treat(6, 'egg', 800)] };
  const carried = scene(script);
  carried.play(3);
  expect(carried.state.progress).toMatchObject({ count: 0, carrying: [0] });
  carried.play(5, 800);
  expect(carried.state.progress.count).toBe(1);

  const knocked = scene({ ...script, drops: [treat(2, 'egg'), falling('poison', 3, MIDDLE)] });
  knocked.play(4);
  knocked.play(3, 800);
  expect(knocked.state.progress.count).toBe(0);
  expect(knocked.heard('eggLost')).toHaveLength(1);
});

test('the spotlight counts the seconds spent in it', () => {
  const { play, state, plan } = scene({
    goal: { kind: 'spotlight', spots: [{ at: 1, until: 11, xAt: () => 800 }] },
  });
  play(5);
  expect(state.progress.count).toBe(0);
  play(10, 800);
  expect([state.progress.count, plan.errand.most]).toEqual([5, 10]);
});

test('the journey has twenty stops and at least six kinds of goal, and each land ends in a set piece', () => {
  const kinds = JOURNEY.map((station) => planFor(station, 'wide', [{ isGentle: false }]).script.goal.kind);
  expect(new Set(JOURNEY.map(({ id }) => id)).size).toBe(20);
  expect(new Set(kinds).size).toBeGreaterThanOrEqual(6);
  expect(kinds.map((kind) => kind === 'duel')).toEqual(JOURNEY.map(({ isSetPiece }) => isSetPiece));
});
