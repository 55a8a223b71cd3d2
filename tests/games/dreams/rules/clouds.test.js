import { describe, expect, it } from 'vitest';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { scene } from './scene.js';

const flat = () => scene('.C........  ##########', { sky: 14 });

describe('a cloud', () => {
  it('catches him in the tick that Space is pressed', () => {
    const play = flat();
    play.jumpToApex();
    const { y } = play.pj;
    play.press('jump');
    expect(play.pj).toMatchObject({ y, speedY: 0, footing: { on: 'cloud' }, cloudsLeft: 2 });
  });

  it('chains three times, then gives an empty puff, however long he stands on one', () => {
    const play = flat();
    const floor = play.pj.y;
    for (let cloud = 0; cloud < 3; cloud++) play.cloudAtApex();
    play.wait(120);
    play.cloudAtApex();
    expect([play.count('cloudSummoned'), play.events.at(-1)]).toEqual([3, 'emptyPuff']);
    expect(floor - play.pj.y).toBeGreaterThan(10 * TILE);
    play.until(() => play.pj.y === floor);
    expect(play.pj.cloudsLeft).toBe(3);
  });

  it('comes at once when endless clouds are switched on with none left', () => {
    const play = flat();
    for (let cloud = 0; cloud < 3; cloud++) play.cloudAtApex();
    play.send({ type: 'assist', assists: { endlessClouds: true, noDamage: false } });
    play.cloudAtApex();
    expect([play.count('cloudSummoned'), play.pj.cloudsLeft]).toEqual([4, 3]);
  });

  it('warns, and fades after four seconds', () => {
    const play = flat();
    play.cloudAtApex();
    const warned = play.until(() => play.count('cloudFading'));
    expect([warned, warned + play.until(() => play.count('cloudGone'))]).toEqual([167, 239]);
  });

  it('can be jumped through from below', () => {
    const play = flat();
    play.press('jump');
    play.wait(7, 'jump');
    play.press('jump');
    play.until(() => play.pj.footing?.on === 'tile', 'right');
    play.until(() => play.pj.x < 2 * TILE, 'left');
    play.jumpToApex();
    play.until(() => play.pj.footing);
    expect(play.pj.footing.on).toBe('cloud');
  });

  it.each([
    ['against the floor', '.C.  ###', 0],
    ['in fog', '%%%  %%%  %%%  .C.  ###', 18],
  ])('costs nothing with no room for it: %s', (_, grid, ticks) => {
    const play = scene(grid, { sky: 3 });
    play.press('jump');
    play.wait(ticks, 'jump');
    play.press('jump');
    expect([play.events.at(-1), play.pj.cloudsLeft]).toEqual(['emptyPuff', 3]);
  });

  it('comes back with a pickup, and a fourth makes the oldest vanish', () => {
    const play = scene(`.+.  ${'...  '.repeat(8)}.C.  ###`, { sky: 6 });
    for (let cloud = 0; cloud < 4; cloud++) play.cloudAtApex();
    expect(play.state.level.clouds.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(play.count('cloudGone')).toBe(1);
  });

  it('rides the wind, with him on it', () => {
    const play = scene(`${'>>>>>>>>>  '.repeat(3)}.C.......  #########`, { sky: 2 });
    play.cloudAtApex();
    const { x } = play.pj;
    play.wait(60);
    expect([play.pj.footing.on, play.pj.x - x]).toEqual(['cloud', expect.closeTo(120)]);
  });
});

describe('a hook', () => {
  it('keeps its cloud and holds the sun gate open, until a fourth cloud opens the moon gate', () => {
    const play = scene('.o....G.....H.  ......G.....H.  .C....G.....H.  ##############', { sky: 12 });
    play.wait(120, 'right');
    expect(play.pj.x).toBeLessThan(6 * TILE);
    play.until(() => play.pj.x < 2 * TILE, 'left');
    play.cloudAtApex();
    play.wait(600);
    play.wait(200, 'right');
    expect(Math.floor(play.pj.x / TILE)).toBe(11);

    for (let cloud = 0; cloud < 3; cloud++) play.cloudAtApex();
    expect(play.state.level.gates[0]).toMatchObject({ sunGate: false, moonGate: true });
  });
});
