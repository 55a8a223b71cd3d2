import { describe, expect, it } from 'vitest';
import { piecesLeft } from '../../../../src/games/dreams/rules/boss/ring.ts';
import { isMilestone } from '../../../../src/games/dreams/rules/events.ts';
import { parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createTrial } from '../../../../src/games/dreams/rules/trial.ts';
import { NO_INPUT, toTicks } from '../../../../src/sim/game.ts';
import { between, createRandom } from '../../../../src/sim/random.ts';
import { newDream } from '../../../bots/dreamer.js';
import { seeds } from '../../../bots/figures.js';
import { follow, FOLLOWERS } from '../../../bots/followers.js';
import { GENTLE, ORDINARY, PARTNERS } from '../../../bots/partners.js';
import { firstHint, act } from './scene.js';

const KEYS = ['gaps', 'tower', 'fight'];
const lair = (cracks = 0, pieces = 0, seats) =>
  act(newDream({ room: 'lair', keys: KEYS, cracks, pieces }, 1, seats));
const unharmed = (play) => play.send({ type: 'assist', assists: { endlessClouds: false, noDamage: true } });

/** Steps out from under her first slam, and turns to face the paw as it lands. */
function sidestep(play) {
  const { boss } = play.state.level;
  play.until(() => boss.warnings.length > 0);
  play.wait(26, 'right');
  play.wait(2, 'left');
  play.until(() => play.count('pawLanded'));
  return boss.paws[0];
}

describe('a landed paw', () => {
  it('knocks one piece off her ring when it is hit, however often he swings', () => {
    const play = lair();
    sidestep(play);
    for (let swing = 0; swing < 3; swing++) {
      play.press('swing');
      play.wait(20);
    }
    expect(['pawBatted', 'pieceKnocked', 'hurt'].map(play.count)).toEqual([1, 1, 0]);
    expect(play.state.progress.pieces).toBe(1);
  });

  it('lies there for over two seconds, and he can walk through it', () => {
    const play = lair();
    const paw = sidestep(play);
    const ticks = play.until(() => paw.pose !== 'landed', 'left');
    expect(ticks).toBeGreaterThan(toTicks(2));
    expect([play.pj.x < paw.x, play.count('hurt'), play.state.progress.pieces]).toEqual([true, 0, 0]);
  });

  it('waits longer for a gentle partner, whose firefly leads to it and holds up the pillow', () => {
    const play = lair(0, 0, [ORDINARY, GENTLE]);
    const paw = sidestep(play);
    play.wait(toTicks(2.8), 'right');
    expect(paw.pose).toBe('landed');

    const alone = lair(0, 0, [GENTLE]);
    const { x } = sidestep(alone);
    alone.wait(60);
    expect(alone.pj.firefly.cue).toBe('swing');
    expect(alone.pj.firefly.x).toBeCloseTo(x, -1);
  });
});

it('a shot that is batted back knocks a piece off', () => {
  const play = lair(1);
  const { level } = play.state;
  play.wait(2, 'left');
  play.until(() => level.shots.some(({ y }) => y > play.pj.y - 70));
  play.press('swing');
  play.wait(60);
  expect([play.count('shotBatted'), play.count('pieceKnocked')]).toEqual([1, 1]);
});

it('a missed mask brings back two pieces, and not the whole ring', () => {
  const play = lair(0, 6);
  play.until(() => play.count('maskOpened'));
  play.until(() => play.state.level.boss.mask === 'guarded');
  expect(piecesLeft(play.state)).toBe(2);
});

it('the pieces change only where the dream is saved', () => {
  const state = newDream({ room: 'lair' });
  const [presser, seen] = [PARTNERS.random(1), new Set()];
  for (let tick = 0; tick < toTicks(90); tick++) {
    const before = state.progress.pieces;
    const events = step(state, [presser(state)]);
    if (state.progress.pieces !== before) seen.add(events.some(isMilestone));
  }
  expect([...seen]).toEqual([true]);
});

it('her entrance is under five seconds, and half that after a faint', () => {
  const play = lair();
  const first = play.until(() => play.count('pawWarned'));
  play.until(() => play.count('returned'));
  const again = play.until(() => play.state.level.boss.mask === 'guarded');
  expect(first).toBeLessThan(toTicks(5));
  expect(again).toBeLessThan(first / 2);
});

it.each([0, 1, 2])(
  'in phase %i, every strike lands where a warning has stood for most of a second',
  (cracks) => {
    const play = lair(cracks);
    const { boss } = play.state.level;
    unharmed(play);
    let [warned, strikes] = [0, 0];
    while (boss.mask !== 'open') {
      const wasStriking = boss.paws.some(({ pose }) => pose === 'striking');
      play.wait(1, play.state.level.ticks % 300 < 150 ? 'left' : 'right');
      warned = boss.warnings.length > 0 ? warned + 1 : 0;
      if (wasStriking || !boss.paws.some(({ pose }) => pose === 'striking')) continue;
      strikes += 1;
      expect(warned).toBeGreaterThan(50);
    }
    expect(strikes).toBeGreaterThan(3);
  },
);

it('each phase has a pattern of its own', () => {
  const patterns = [0, 1, 2].map((cracks) => {
    const play = lair(cracks);
    unharmed(play);
    play.until(() => play.count('maskOpened'));
    return play.count('shotFired');
  });
  expect(new Set(patterns).size).toBe(3);
});

it('the mask only clangs while her ring stands', () => {
  const play = lair();
  play.until(() => play.pj.x > play.state.level.boss.x - 60, 'right');
  play.until(() => play.count('bossRoared'));
  play.cloudAtApex();
  play.cloudAtApex();
  play.jumpToApex();
  play.press('swing');
  expect([play.count('maskClanged'), play.state.progress.cracks]).toEqual([1, 0]);
});

it('fainting and reloading keep the cracks and the pieces', () => {
  const play = lair(2, 1);
  play.until(() => play.count('fainted'));
  const left = piecesLeft(play.state);
  play.until(() => play.count('returned'));
  expect(left).toBeLessThan(8);
  expect([play.state.progress.cracks, piecesLeft(play.state), play.pj.hearts]).toEqual([2, left, 5]);
  expect(piecesLeft(newDream(structuredClone(play.state.progress)))).toBe(left);
});

it('a reload after the last hit still gets the ending, and then the hub', () => {
  const play = lair(3);
  play.until(() => play.count('dreamEnded'));
  expect(play.state.progress).toMatchObject({ room: 'hub', cracks: 0, keys: KEYS });
});

it.each([4, 8, 14, 22, 35, 55])(
  'two taps %i ticks apart, and a wait, see him through a sweep',
  (ticksApart) => {
    for (const ticksToNotice of [5, 25, 45]) {
      const play = lair();
      const { boss } = play.state.level;
      unharmed(play);
      // One from each side.
      for (let sweep = 0; sweep < 2; sweep++) {
        play.until(() => firstHint(play.state) === 'sweep');
        const hurts = play.count('hurt');
        play.wait(ticksToNotice);
        play.tapTwice(ticksApart);
        play.until(() => boss.warnings.length === 0);
        expect([play.pj.footing?.on, play.count('hurt') - hurts]).toEqual(['cloud', 0]);
      }
    }
  },
);

describe('painted into a made room', () => {
  /** Open-sided, with her `height` rows over the lamp, and `clutter` strewn over the floor. */
  function paint(width, height, clutter = '.', seed = 0) {
    const random = createRandom(seed);
    const strew = () =>
      between(random, 0, 1) < 0.15 ? clutter[Math.floor(between(random, 0, clutter.length))] : '.';
    const rows = Array.from({ length: height + 2 }, (_, row) =>
      Array.from({ length: width }, (__, column) => (row === height + 1 && column > 3 ? strew() : '.')),
    );
    rows[1][7] = 'W';
    rows[height + 1][2] = 'C';
    const text = ['section: Made', ...rows.map((row) => row.join('')), '#'.repeat(width)].join('\n');
    return parseRooms({ hub: text }).hub;
  }

  it.each([
    [15, 4],
    [60, 8],
    [25, 10],
  ])('%i wide and %i high, she can be beaten', { timeout: 120_000 }, (width, height) => {
    const state = createTrial(paint(width, height), [GENTLE]);
    const { counts } = follow(state, FOLLOWERS.masher(1));
    expect(counts).toMatchObject({ maskCracked: 2, trialEnded: 1 });
    expect(counts.pieceKnocked).toBeGreaterThan(8);
  });

  it('a sweep of a wide room passes wherever he is', () => {
    const play = act(createTrial(paint(90, 8), [ORDINARY]));
    unharmed(play);
    play.until(() => play.pj.x > 3000, 'right');
    play.until(() => !play.state.level.boss.draught);
    play.until(() => play.state.level.boss.draught);
    const hurts = play.count('hurt');
    play.until(() => !play.state.level.boss.draught);
    expect(play.count('hurt')).toBe(hurts + 1);
  });

  it('among any clutter, her ring is gone within a minute of each phase', () => {
    for (const seed of seeds(6, 60)) {
      const state = createTrial(paint(24, 6, '#=^BT', seed), [ORDINARY]);
      state.progress.cracks = seed % 3;
      state.assists.noDamage = true;
      const presser = PARTNERS.random(seed);
      let guarded = 0;
      while (state.level.boss.mask !== 'open' && guarded < toTicks(60)) {
        step(state, [state.progress.ticks % 600 < 300 ? presser(state) : NO_INPUT]);
        if (state.level.boss.mask === 'guarded' && !state.passage) guarded += 1;
      }
      expect({ seed, mask: state.level.boss.mask }).toEqual({ seed, mask: 'open' });
    }
  });
});
