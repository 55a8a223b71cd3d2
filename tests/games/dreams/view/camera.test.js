import { expect, it } from 'vitest';
import { enemyBox } from '../../../../src/games/dreams/rules/enemies.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { createCamera, scaleFor } from '../../../../src/games/dreams/view/camera.ts';
import { boxAround, encloses } from '../../../../src/sim/box.ts';
import { scene } from '../rules/scene.js';

function film(play, screen) {
  const camera = createCamera(play.state);
  const [width, height] = [screen.width / scaleFor(screen), screen.height / scaleFor(screen)];
  return (...held) => {
    play.wait(1, ...held);
    camera.follow(false);
    return boxAround(camera.centreFor({ width, height }, 1), width, height);
  };
}

it('looks ahead, and shows the ground well before the end of a long fall', () => {
  const play = scene(
    [
      '.C'.padEnd(60, '.'),
      '#'.repeat(30).padEnd(60, '.'),
      ...Array(25).fill('.'.repeat(60)),
      ...Array(3).fill('#'.repeat(60)),
    ].join(' '),
    { sky: 8 },
  );
  const next = film(play, { width: 960, height: 540 });
  let view = next();
  while (play.pj.footing) view = next('right');
  expect((view.left + view.right) / 2 - play.pj.x).toBeGreaterThan(3 * TILE);
  while (view.bottom < 35 * TILE) view = next();
  expect(play.until(() => play.pj.footing)).toBeGreaterThan(30);
});

it.each([
  [390, 484],
  [750, 342],
])('shows every nightmare that is winding up, at %i×%i', (width, height) => {
  const play = scene(
    [
      `${'.'.repeat(20)}d${'.'.repeat(12)}d`.padEnd(60, '.'),
      ...Array(4).fill('.'.repeat(60)),
      '.C'.padEnd(60, '.'),
      '#'.repeat(60),
    ].join(' '),
    { sky: 8 },
  );
  play.state.assists.noDamage = true;
  const next = film(play, { width, height });
  for (let tick = 0; tick < 1500; tick++) {
    const view = next(...(tick % 150 < 40 ? ['right'] : []));
    const attackers = play.state.level.enemies.filter(({ mode }) => mode === 'windingUp');
    expect(attackers.filter((enemy) => !encloses(view, enemyBox(enemy)))).toEqual([]);
  }
  expect(play.count('shotFired')).toBeGreaterThan(3);
});
