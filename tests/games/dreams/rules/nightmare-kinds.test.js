import { describe, expect, it } from 'vitest';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { TILE } from '../../../../src/games/dreams/rules/tuning.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { scene } from './scene.js';

const GENTLE = [{ isGentle: true }];
const TWO = [{ isGentle: false }, { isGentle: false }];

function facing(symbol, seats) {
  const play = scene(`.....C......${symbol}.........  ${'#'.repeat(22)}`, { sky: 8, seats });
  return { play, nightmare: play.state.level.nightmares[0] };
}

function walkUpAndSwing({ play, nightmare }) {
  play.until(() => Math.abs(nightmare.x - play.pj.x) < 75, 'right');
  play.press('swing');
  play.wait(12);
}

describe('a Pillow Guard', () => {
  it('stops a swing from the front, and shoves one who stays there', () => {
    const { play, nightmare } = facing('g');
    play.until(() => play.count('guardBraced'), 'right');
    walkUpAndSwing({ play, nightmare });
    expect([play.count('guardBlocked'), nightmare.health]).toEqual([1, 2]);
    play.until(() => play.count('hurt'));
    expect(play.count('guardShoved')).toBe(1);
  });

  it('braces for over half a second first, and its shove passes under any cloud', () => {
    const { play } = facing('g');
    play.until(() => play.count('guardBraced'));
    play.tapTwice(4);
    expect(play.until(() => play.count('guardShoved'))).toBeGreaterThan(30);
    play.wait(120);
    expect(play.count('hurt')).toBe(0);
  });

  it('is open from behind, and takes most of a second to turn round', () => {
    const { play, nightmare } = facing('g');
    play.until(() => nightmare.mode === 'roaming');
    Object.assign(play.pj, { x: nightmare.x + 70, facing: -1 });
    play.wait(45);
    play.press('swing');
    expect(nightmare.health).toBe(1);
  });

  it('is open to a swing on the way down, but not on the way up', () => {
    const healths = [100, -300].map((speedY) => {
      const { play, nightmare } = facing('g');
      Object.assign(play.pj, { x: nightmare.x - 60, y: nightmare.y - 30, speedY, footing: null });
      play.press('swing');
      return nightmare.health;
    });
    expect(healths).toEqual([1, 2]);
  });

  it('keeps facing one player while the other comes up behind', () => {
    const { play, nightmare } = facing('g', TWO);
    play.state.players[1].x = nightmare.x + 3 * TILE;
    play.until(() => play.count('guardShoved'));
    expect(nightmare.facing).toBe(-1);
  });
});

describe('a Cloud Gobbler', () => {
  const withGobbler = (hook = '.') =>
    scene(`.....e....  ${'..........  '.repeat(2)}..${hook}.......  ..........  ..C.......  ##########`, {
      sky: 2,
    });

  it('leaves him alone until there is a cloud', () => {
    const play = withGobbler();
    play.wait(600);
    expect(play.events).toEqual([]);
  });

  it('gapes first, eats the cloud from under him without a touch, and goes home', () => {
    const play = withGobbler();
    const [gobbler] = play.state.level.nightmares;
    play.wait(120);
    play.cloudAtApex();
    expect(play.count('gobblerGaped')).toBe(1);
    expect(play.until(() => play.count('cloudEaten'))).toBeGreaterThan(45);
    expect([play.state.level.clouds, play.count('cloudFading')]).toEqual([[], 0]);
    play.wait(400);
    expect([gobbler.y, play.count('hurt')]).toEqual([gobbler.home.y, 0]);
  });

  it('comes within reach of one who waits on the cloud', () => {
    const play = withGobbler();
    const [gobbler] = play.state.level.nightmares;
    play.wait(120);
    play.cloudAtApex();
    play.until(() => gobbler.mode === 'attacking' && gobbler.x - play.pj.x < 85);
    play.press('swing');
    play.wait(8);
    expect([gobbler.health, play.count('cloudEaten')]).toEqual([1, 0]);
  });

  it('does not eat a cloud on a hook', () => {
    const play = withGobbler('o');
    play.cloudAtApex();
    play.wait(400);
    expect([play.count('cloudHooked'), play.count('gobblerGaped')]).toEqual([1, 0]);
  });
});

describe('a Tiptoe', () => {
  it('keeps still while he looks its way, and the pillow only rings its bucket', () => {
    const { play, nightmare } = facing('n');
    play.wait(300);
    walkUpAndSwing({ play, nightmare });
    expect([nightmare.x, nightmare.health, play.count('bucketClanged')]).toEqual([nightmare.home.x, 2, 1]);
  });

  it('peeks for half a second when he looks away, then creeps up on him', () => {
    const { play, nightmare } = facing('n');
    play.press('left');
    play.until(() => play.count('tiptoePeeked'));
    expect(play.until(() => nightmare.x < nightmare.home.x)).toBeGreaterThan(30);
    play.until(() => play.count('hurt'));
  });

  it('is caught in the open when he turns round', () => {
    const { play, nightmare } = facing('n');
    play.press('left');
    play.until(() => nightmare.x - play.pj.x < 4 * TILE);
    walkUpAndSwing({ play, nightmare });
    expect([play.count('tiptoeCaught'), nightmare.health]).toEqual([1, 1]);
  });

  it('keeps still while either of two looks its way', () => {
    const { play, nightmare } = facing('n', TWO);
    play.press('left');
    play.wait(200);
    expect(nightmare.x).toBe(nightmare.home.x);
    step(play.state, [NO_INPUT, { ...NO_INPUT, held: ['left'] }]);
    play.wait(60);
    expect(nightmare.x).toBeLessThan(nightmare.home.x);
  });
});

describe('in gentle play', () => {
  it.each(['g', 'n'])('holding the pillow topples %s from the front, and beats it', (symbol) => {
    const { play } = facing(symbol, GENTLE);
    play.until(() => play.count('nightmareBeaten'), 'right', 'swing');
    expect([play.count('bumped'), play.count('fireflyHelped')]).toEqual([0, 0]);
  });

  it.each(['g', 'e', 'n'])('the firefly bops %s for one who does not', (symbol) => {
    const play = scene(`........F..  ........F..  .C...${symbol}..F.K  ###########`, { seats: GENTLE });
    play.until(() => play.state.level.gates[0].fightGate);
    expect([play.count('fireflyHelped'), play.count('hurt')]).toEqual([1, 0]);
  });
});
