import { expect, it } from 'vitest';
import { createDreamer, newDream } from '../../../bots/dreamer.js';
import { print } from '../../../bots/figures.js';
import { firstHint, act } from './scene.js';

const KEYS = ['gaps', 'tower', 'fight'];
const lair = (cracks = 0) => act(newDream({ room: 'lair', keys: KEYS, cracks }));
const unharmed = (play) => play.send({ type: 'assist', assists: { endlessClouds: false, noDamage: true } });

it('a clean fight takes three hits and two to four minutes', () => {
  const dreamer = createDreamer(lair().state);
  dreamer.beatLunafur();
  const story = dreamer.events
    .map(({ type }) => type)
    .filter((type) => /^(hurt|mask[OCB][pr]|dreamEnded)/.test(type));
  expect(story.join(' ')).toBe(
    'maskOpened maskCracked maskOpened maskCracked maskOpened maskBroke dreamEnded',
  );
  print(`Lunafur: ${Math.round(dreamer.inputs.length / 60)} s`);
  expect(Math.abs(dreamer.inputs.length / 3600 - 3)).toBeLessThan(1);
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
    expect(strikes).toBeGreaterThan(4);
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

it('the mask only clangs until the pattern has played out', () => {
  const play = lair();
  play.until(() => play.pj.x > play.state.level.boss.x - 60, 'right');
  play.wait(10);
  play.cloudAtApex();
  play.cloudAtApex();
  play.jumpToApex();
  play.press('swing');
  expect([play.count('maskClanged'), play.state.progress.cracks]).toEqual([1, 0]);
});

it('fainting starts the phase again, not the fight', () => {
  const play = lair(2);
  play.until(() => play.count('returned'));
  expect([play.state.progress.cracks, play.state.level.boss.attack, play.pj.hearts]).toEqual([2, 0, 5]);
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
      // The pattern has four sweeps, from both sides, and ends with two in a row.
      for (let sweep = 0; sweep < 4; sweep++) {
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
