import { describe, expect, test } from 'vitest';
import {
  COCONUT,
  MANGO,
  movesFor,
  SPIKY,
} from '../../../../src/games/basket/adventure/lands/animal/moves.ts';
import { STOPS } from '../../../../src/games/basket/adventure/lands/animal/stops.ts';
import { planFor } from '../../../../src/games/basket/adventure/rules/plan.ts';
import { FIELDS } from '../../../../src/games/basket/rules/field.ts';
import { MIDDLE, scene } from './scene.js';

const field = FIELDS.wide;
const moves = (isGentle = false) => movesFor({ shape: 'wide', field, baskets: 1, isGentle });

function standingAt(x, drops) {
  const { play, state } = scene({ drops });
  play(12, x);
  return state;
}

test('a bouncing coconut can be caught wherever it comes down, and not under an arc', () => {
  const drops = moves().bounces(COCONUT, 3, '1');
  expect([110, 357, 603, 850].map((x) => standingAt(x, drops).treats)).toEqual([1, 1, 1, 1]);
  expect(standingAt(MIDDLE, drops).treats).toBe(0);
});

test('a spiky coconut hurts where it comes down, and passes over a basket between', () => {
  const drops = moves().bounces(SPIKY, 3, '1');
  expect([345, MIDDLE].map((x) => standingAt(x, drops).lives)).toEqual([2, 3]);
});

test('a vine that dips gives a second chance', () => {
  const { play, state } = scene({ drops: moves().dips(MANGO, 3, '2') });
  play(3.6);
  expect(state.treats).toBe(0);
  play(2, 195);
  expect(state.treats).toBe(1);
});

test('a swinging vine holds its load until it flings it into its lane', () => {
  const [drop] = moves().swings(MANGO, 4, '8');
  expect(drop.path(2)).toEqual(drop.vine.tip(2));
  expect(drop.path(3).y).toBeGreaterThan(drop.vine.tip(3).y);
  expect(standingAt(765, [drop]).treats).toBe(1);
});

test.each(['bounces', 'dips', 'swings'])('in gentle play, what %s is left on the ground', (move) => {
  const { play, state } = scene({ drops: moves(true)[move](MANGO, 4, '1') }, [{ isGentle: true }]);
  play(move === 'bounces' ? 11 : 9);
  expect(state.things.map(({ waited }) => waited > 0)).toEqual([true]);
});

describe.each(['wide', 'tall'])('%s', (shape) => {
  test.each(STOPS)('in $id, nothing appears or vanishes in the air', (stop) => {
    const { width, margin, rimY } = FIELDS[shape];
    const isHidden = ({ x, y }) =>
      y < -margin.top - 40 || Math.abs(x - width / 2) > width / 2 + margin.side + 40;
    for (const { path, seconds, hand } of planFor(stop, shape, [{ isGentle: false }]).script.drops) {
      expect(hand !== undefined || isHidden(path(0))).toBe(true);
      expect(path(seconds).y > rimY || isHidden(path(seconds))).toBe(true);
    }
  });
});
