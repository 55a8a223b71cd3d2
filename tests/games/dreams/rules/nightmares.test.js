import { describe, expect, it } from 'vitest';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { scene } from './scene.js';

const withTerror = (symbol = 't') => scene(`.C...${symbol}......  ############`, { sky: 8 });
const withDrone = () =>
  scene(`......d.....  ${'............  '.repeat(2)}.C..........  ############`, { sky: 5 });

function fight(play) {
  for (const { level } = play.state; level.nightmares.length > 0;) {
    const [nightmare] = level.nightmares;
    play.until(() => Math.abs(nightmare.x - play.pj.x) < 75, nightmare.x < play.pj.x ? 'left' : 'right');
    play.press('swing');
    play.wait(20);
  }
}

describe('a Sleepy Terror', () => {
  it('crouches for over half a second, then lunges from a distance', () => {
    const play = withTerror();
    play.until(() => play.count('terrorCrouched'));
    expect(play.state.level.nightmares[0].x - play.pj.x).toBeGreaterThan(3 * TILE);
    expect(play.until(() => play.count('terrorLunged'))).toBeGreaterThan(30);
    expect(play.until(() => play.count('hurt'))).toBeLessThan(30);
  });

  it.each([
    ['t', 2],
    ['T', 3],
  ])('drawn as %s takes %i hits, each of which knocks it back', (symbol, hits) => {
    const play = withTerror(symbol);
    const [terror] = play.state.level.nightmares;
    fight(play);
    expect([play.count('swung'), play.count('nightmareHit'), play.count('nightmareBeaten')]).toEqual([
      hits,
      hits - 1,
      1,
    ]);
    expect(terror.x).toBeGreaterThan(terror.home.x + 20);
  });

  it('is not hit by a swing the other way', () => {
    const play = withTerror();
    play.until(() => play.state.level.nightmares[0].x - play.pj.x < 70, 'right');
    play.press('swing', 'left');
    play.wait(12, 'left');
    expect(play.count('nightmareHit')).toBe(0);
  });

  it('cannot reach a cloud at full jump height, even in a big lunge', () => {
    const play = withTerror('T');
    play.until(() => play.count('terrorCrouched'));
    play.cloudAtApex();
    play.wait(220);
    expect([play.count('terrorLunged'), play.count('hurt')]).toEqual([1, 0]);
  });

  it.each([3, 6, 9])('cannot reach a cloud made by two taps %i ticks apart', (ticksApart) => {
    const play = withTerror('T');
    play.until(() => play.count('terrorCrouched'));
    play.tapTwice(ticksApart);
    play.wait(220);
    expect([play.count('terrorLunged') > 0, play.count('hurt')]).toEqual([true, 0]);
  });

  it('keeps the key and the gate until it is beaten', () => {
    const play = scene('........F..  .CK..t..F..  ###########', { sky: 4 });
    play.wait(15, 'right');
    expect([hud(play.state).keys, play.state.level.gates[0].fightGate]).toEqual([0, false]);
    fight(play);
    play.until(() => hud(play.state).keys === 1, 'left');
    expect([play.count('keyAppeared'), play.state.level.gates[0].fightGate]).toEqual([1, true]);
  });
});

describe('a Drowsy Drone', () => {
  it('winds up for most of a second, and its shot hurts', () => {
    const play = withDrone();
    play.until(() => play.count('droneWoundUp'));
    expect(play.until(() => play.count('shotFired'))).toBeGreaterThan(45);
    play.wait(100);
    expect(play.pj.hearts).toBe(4);
  });

  it('fires only when he is near', () => {
    const play = scene(`...........d${'.'.repeat(18)}  .C${'.'.repeat(28)}  ${'#'.repeat(30)}`, { sky: 8 });
    play.wait(900);
    expect(play.events).toEqual([]);
    play.wait(40, 'right');
    play.wait(400);
    expect(play.events).toContain('shotFired');
  });

  it('breaks a cloud with its shot', () => {
    const play = withDrone();
    play.until(() => play.count('shotFired'));
    play.press('jump');
    play.wait(4, 'jump');
    play.press('jump');
    play.cloudAtApex();
    expect(play.until(() => play.count('cloudGone'))).toBeLessThan(70);
    expect(play.count('hurt')).toBe(0);
  });

  it('is beaten by its own shot, batted back', () => {
    const play = withDrone();
    play.until(() => play.state.level.shots[0]?.x < play.pj.x + 70);
    play.press('swing');
    play.wait(60);
    expect([play.count('shotBatted'), play.count('nightmareBeaten'), play.count('hurt')]).toEqual([1, 1, 0]);
  });
});
