import { expect, test } from 'vitest';
import { BOON_SECONDS, SHOWER_STREAK } from '../../../../src/games/basket/adventure/rules/boons.ts';
import { times } from '../../../../src/sim/lists.ts';
import { falling, MIDDLE, scene } from './scene.js';

const boon = (look) => falling('power', 2, MIDDLE, { look });
const aside = (kind, seconds, offset) => falling(kind, seconds, MIDDLE + offset);

test.each([
  ['magnet', 240],
  ['wide', 130],
])('the %s takes a treat %i away until it wears off, and no more poison', (look, offset) => {
  const drops = [
    boon(look),
    aside('treat', 4, offset),
    aside('poison', 5, 50),
    aside('treat', 4 + BOON_SECONDS, offset),
  ];
  const { play, state } = scene({ drops });
  play(14);
  expect([state.treats, state.lives]).toEqual([1, 3]);
});

test('a long streak brings one shower, however slowly it was made, and a miss starts it again', () => {
  const slow = times(SHOWER_STREAK, (index) => aside('treat', 2 + index * 2, 0));
  const whole = scene({ drops: slow });
  whole.play(29);
  expect(whole.heard('showerBegan')).toHaveLength(1);
  expect(whole.state.treats).toBe(SHOWER_STREAK + 12);

  const broken = scene({ drops: [...slow, aside('treat', 9, 300)] });
  broken.play(29);
  expect(broken.heard('showerBegan')).toEqual([]);
});

test('a try ends with its last heart, keeps its stars, and then stands still', () => {
  const drops = [aside('treat', 2, 0), ...times(4, (index) => aside('poison', 3 + index * 2, 0))];
  const { play, state, heard } = scene({ drops });
  play(29);
  expect(heard('stopEnded')).toEqual([{ type: 'stopEnded', stars: 3 }]);
  expect(state.clock).toBeLessThan(7.1);
});

test('in gentle play poison takes no heart, and a missed treat can be picked up', () => {
  const { play, state } = scene({ drops: [aside('poison', 2, 0), aside('treat', 3, 300)] }, [
    { isGentle: true },
  ]);
  play(6);
  expect([state.lives, state.treats]).toEqual([3, 0]);
  play(2, MIDDLE + 300);
  expect(state.treats).toBe(1);
});

test('wind carries a basket away from where it was tapped, but not from under a held finger', () => {
  const [tapped, held] = [scene({ drift: () => 100 }), scene({ drift: () => 100 })];
  tapped.play(0.1, MIDDLE);
  tapped.play(2);
  held.play(2.1, MIDDLE);
  expect(tapped.state.baskets[0].x).toBeGreaterThan(MIDDLE + 190);
  expect(held.state.baskets[0].x).toBeLessThan(MIDDLE + 15);
});
