import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { bodyBox } from '../../../../src/games/dreams/rules/player/collision.ts';
import { hurtbox } from '../../../../src/games/dreams/rules/player/health.ts';
import { RUN_SPEED, TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { scene } from './scene.js';

const flat = () => scene('.C..................  ####################', { sky: 14 });
const ledge = () => scene('.C.......  ###......  ###......  ###......  ###......  #########', { sky: 4 });

describe('movement', () => {
  it('reaches full speed in a tenth of a second, and snags on no seam', () => {
    const play = flat();
    play.wait(6, 'right');
    const from = play.pj.x;
    expect(play.pj.speedX).toBeCloseTo(RUN_SPEED);
    play.wait(120, 'right');
    expect(play.pj.x - from).toBeCloseTo(2 * RUN_SPEED);
  });

  it('jumps higher while Space is held, and floats at the top', () => {
    const [tapped, held] = [flat(), flat()];
    const floor = held.pj.y;
    tapped.press('jump');
    tapped.until(() => tapped.pj.speedY >= 0);
    held.jumpToApex();
    expect([tapped, held].map(({ pj }) => Math.floor(((floor - pj.y) / TILE) * 2) / 2)).toEqual([1, 2.5]);

    const gains = [tapped, held].map((play) => {
      const before = play.pj.speedY;
      play.wait(1, ...(play === held ? ['jump'] : []));
      return play.pj.speedY - before;
    });
    expect(gains[1]).toBeCloseTo(gains[0] / 2);
  });

  it.each([
    [7, 'jumped'],
    [8, 'cloudSummoned'],
  ])('Space %i ticks after leaving a ledge: %s', (ticks, outcome) => {
    const play = ledge();
    play.until(() => !play.pj.footing, 'right');
    play.wait(ticks - 2, 'right');
    play.wait(1, 'right');
    play.press('jump');
    expect(play.events).toEqual([outcome]);
  });

  it.each([
    [7, ['landed', 'jumped']],
    [8, ['cloudSummoned']],
  ])('Space %i ticks before landing: %j', (ticks, outcome) => {
    const [rehearsal, play] = [ledge(), ledge()];
    play.wait(rehearsal.until(() => rehearsal.count('landed'), 'right') - ticks, 'right');
    play.press('jump', 'right');
    play.wait(8, 'right');
    expect(play.events).toEqual(outcome);
  });

  it.each([
    [14, true],
    [22, false],
  ])('a head %i units toward a corner slips round it: %s', (offset, slips) => {
    const play = scene('..#  ...  .C.  ###', { sky: 2 });
    play.pj.x += offset;
    play.jumpToApex();
    expect(play.pj.y < 3 * TILE + 20).toBe(slips);
  });

  it('goes up through a shelf, and lands on it from any height', () => {
    const play = scene('===  ...  .C.  ###', { sky: 20 });
    play.cloudAtApex();
    play.cloudAtApex();
    play.cloudAtApex();
    play.wait(600);
    expect(play.pj.y).toBe(20 * TILE);
  });
});

describe('health', () => {
  it('has a hurtbox inside the body', () => {
    const [hurt, body] = [hurtbox(flat().pj), bodyBox(flat().pj)];
    expect([
      hurt.left > body.left,
      hurt.right < body.right,
      hurt.top > body.top,
      hurt.bottom < body.bottom,
    ]).not.toContain(false);
  });

  it('loses one of five hearts to a hit, with knockback and a moment of safety', () => {
    const play = scene('.C.xxxxxxxx.  ############', { sky: 4 });
    play.until(() => play.count('hurt'), 'right');
    expect(play.pj).toMatchObject({ hearts: 4, speedX: -240 });
    expect(play.until(() => play.count('hurt') === 2, 'right')).toBeGreaterThanOrEqual(90);
  });

  it.each([
    ['fainted', '.C.x#  #####'],
    ['fell', '.C...  ##...'],
  ])('having %s, is back at the checkpoint within a second, time after time', (how, grid) => {
    const play = scene(grid, { sky: 4 });
    const start = { x: play.pj.x, y: play.pj.y };
    for (let tries = 1; tries <= 12; tries++) {
      play.until(() => play.count(how) === tries, 'right');
      expect(play.until(() => play.count('returned') === tries)).toBeLessThan(60);
      expect(play.pj).toMatchObject({ ...start, hearts: 5, cloudsLeft: 3 });
      expect(hud(play.state).hint).toBe(tries >= 5 ? 'assists' : null);
    }
  });

  it('with assists, loses no hearts and never runs out of clouds', () => {
    const play = scene('.C.x#  #####', { sky: 20 });
    play.send({ type: 'assist', assists: { endlessClouds: true, noDamage: true } });
    play.until(() => play.count('hurt') === 6, 'right');
    play.wait(90, 'left');
    for (let cloud = 0; cloud < 5; cloud++) play.cloudAtApex();
    expect([play.pj.hearts, play.count('cloudSummoned'), play.state.level.clouds.length]).toEqual([5, 5, 3]);
  });
});
