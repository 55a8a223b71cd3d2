import { expect, it } from 'vitest';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { scene } from './scene.js';

/** He is falling towards the one nightmare, from two tiles over its head. */
function dropOn(symbol, options) {
  const play = scene(`.C.............${symbol}....  ${'#'.repeat(20)}`, { sky: 9, ...options });
  const [nightmare] = play.state.level.nightmares;
  Object.assign(play.pj, { x: nightmare.x, y: nightmare.y - 3 * TILE, footing: null });
  return { play, nightmare };
}

function bounceHeight(play, ...held) {
  const { y } = play.pj;
  play.until(() => play.pj.speedY >= 0, ...held);
  return (y - play.pj.y) / TILE;
}

it.each(['t', 'T', 'd', 'g', 'e', 'n'])(
  'landing on %s flattens it, and costs neither of them anything',
  (symbol) => {
    const { play, nightmare } = dropOn(symbol);
    const { health } = nightmare;
    play.until(() => play.count('stomped'));
    expect([nightmare.mode, nightmare.health, play.pj.hearts]).toEqual(['flattened', health, 5]);
    expect(play.state.freeze).toBeGreaterThan(0);
    expect(play.pj.speedY).toBeLessThan(0);
  },
);

it('he bounces over three tiles with jump held, and under two without', () => {
  const [high, low] = [['jump'], []].map((held) => {
    const { play } = dropOn('t');
    play.until(() => play.count('stomped'), ...held);
    return bounceHeight(play, ...held);
  });
  expect(high).toBeGreaterThan(3);
  expect(low).toBeLessThan(2);
});

it.each([-5, -1, 1, 5])('a press %i ticks from the landing is a high bounce, and no cloud', (offset) => {
  const trial = dropOn('t').play;
  const landing = trial.until(() => trial.count('stomped'));
  const { play, nightmare } = dropOn('t');
  play.wait(landing + offset);
  play.press('jump');
  play.until(() => play.count('stomped'), 'jump');
  play.until(() => play.pj.speedY >= 0, 'jump');
  expect(nightmare.y - play.pj.y).toBeGreaterThan(3 * TILE);
  expect(play.count('cloudSummoned')).toBe(0);
});

it('a flattened nightmare is harmless for two seconds, and then gets up', () => {
  const { play, nightmare } = dropOn('t');
  play.until(() => play.count('stomped'));
  Object.assign(play.pj, { y: nightmare.y, speedY: 0 });
  expect(play.until(() => play.count('hurt'))).toBeGreaterThanOrEqual(120);
});

it('jumping up into one is no stomp', () => {
  const play = scene('.d..  ....  .C..  ####', { sky: 4 });
  play.jumpToApex();
  expect([play.count('hurt'), play.count('stomped')]).toEqual([1, 0]);
});
