import { expect, it } from 'vitest';
import { isToyBlock } from '../../../../src/games/dreams/rules/room/toy-blocks.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { scene } from './scene.js';

it('a mattress throws him six tiles up', () => {
  const play = scene('.C..  ##MM', { sky: 10 });
  const floor = play.pj.y;
  play.until(() => play.count('sprang'), 'right');
  play.until(() => play.pj.speedY >= 0);
  expect(Math.floor((floor - play.pj.y) / TILE)).toBe(6);
});

it('a biscuit crumbles under him, and grows back', () => {
  const play = scene('.C.#  ##B#  ##.#  ##.#  ####', { sky: 3 });
  play.until(() => play.pj.y === 7 * TILE, 'right');
  expect(play.events.slice(0, 2)).toEqual(['biscuitCracked', 'biscuitCrumbled']);
  play.wait(180);
  play.jumpToApex();
  expect(play.pj.y).toBeGreaterThan(6 * TILE);
});

it.each([
  ['across', '.C.............  ##.b-------....  ...............', 'x'],
  ['up', '...|.  ...|.  ...|.  .C.|.  ##.b.  .....', 'y'],
])('a bed carries him %s', (_, grid, axis) => {
  const play = scene(grid, { sky: 4 });
  play.until(() => play.pj.footing?.on === 'bed', 'right');
  const places = Array.from({ length: 400 }, () => {
    play.wait(1);
    return play.pj.footing?.on === 'bed' ? play.pj[axis] : NaN;
  });
  expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(3.9 * TILE);
});

it('a belt moves him, and an updraft lifts him', () => {
  const play = scene(`${'....^^  '.repeat(6)}.C..^^  #)))##`, { sky: 3 });
  expect(play.until(() => play.pj.y < 3 * TILE, 'right')).toBeLessThan(120);
  const rider = scene('.C....  #)))))', { sky: 2 });
  rider.wait(60);
  expect(rider.pj.x - 1.5 * TILE).toBeCloseTo(110);
});

it('toy blocks stop him until the pillow breaks them', () => {
  const play = scene('######  ...X..  .C.X..  ######');
  play.wait(60, 'right');
  expect(play.pj.x).toBeLessThan(3 * TILE);
  play.press('swing');
  play.wait(60, 'right');
  expect([play.count('blockBroken'), play.pj.x > 5 * TILE]).toEqual([2, true]);
});

it('toy blocks topple when what held them up is broken, and no others do', () => {
  const play = scene('...X......  .XXXXX.X##  ...X......  ...X....X.  ..CX....X.  ##########');
  play.press('swing');
  expect(play.count('blockBroken')).toBe(2);
  play.wait(60);
  expect(play.count('blockBroken')).toBe(9);
  const stands = ([column, row]) => isToyBlock(play.state.level, column, row);
  expect(
    [
      [7, 1],
      [8, 3],
      [8, 4],
    ].every(stands),
  ).toBe(true);
});

it('a door is entered by standing in it, not by running past', () => {
  const play = scene('.C..E.....  ##########', { sky: 3 });
  play.wait(120, 'right');
  expect(play.events).toEqual([]);
  play.until(() => play.pj.x < 5 * TILE, 'left');
  play.wait(70);
  expect(play.state.level.id).toBe('hub');
});
