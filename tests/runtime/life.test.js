import { expect, it } from 'vitest';
import { ANSWER_SECONDS } from '../../src/runtime/answers.ts';
import { createLife } from '../../src/runtime/canvas/life.ts';

const cat = { picture: 'cat', height: 40, answer: { move: 'hop', sound: 'miaow', picture: 'cat awake' } };
const dog = { picture: 'dog', height: 40, answer: { move: 'rock', sound: 'woof' } };

function scene({ isMotionReduced = false } = {}) {
  const life = createLife();
  function show(time, creatures = [cat, dog]) {
    const drawn = [];
    const painter = { sprite: (picture, x, y, pose) => drawn.push({ picture, x, y, ...pose }) };
    life.begin(time, isMotionReduced);
    for (const creature of creatures) life.draw(painter, creature, creature === cat ? 100 : 140, 100);
    return drawn;
  }
  return { tap: (x, y = 100) => life.tap({ x, y }), show };
}

it('the nearest creature answers, moves, and settles where it was', () => {
  const { tap, show } = scene();
  const before = show(1);
  expect(tap(400)).toBe(null);
  expect(tap(115)).toBe('miaow');
  const [moving, other] = show(1.2);
  expect(moving.picture).toBe('cat awake');
  expect(moving.y).toBeLessThan(90);
  expect(other).toEqual(before[1]);
  expect(show(1.01 + ANSWER_SECONDS)).toEqual(before);
});

it('a creature that is no longer drawn does not answer', () => {
  const { tap, show } = scene();
  show(1);
  show(2, [dog]);
  expect(tap(115)).toBe('woof');
});

it('under reduced motion it answers on the spot', () => {
  const { tap, show } = scene({ isMotionReduced: true });
  show(1);
  tap(100);
  expect(show(1.2)[0]).toMatchObject({ picture: 'cat awake', x: 100, y: 100, angle: 0 });
});
