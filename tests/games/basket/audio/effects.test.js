import { describe, expect, test } from 'vitest';
import { soundFor } from '../../../../src/games/basket/audio/index.ts';
import { LANDS } from '../../../../src/games/basket/lands.ts';
import { pitchOf } from '../../../../src/runtime/audio/pitch.ts';
import { TUNES } from './soundtrack.js';

const endOf = ({ notes }) => Math.max(...notes.map(({ start, length }) => start + length));

describe.each(LANDS)('a streak in %s', (land) => {
  const pitches = Array.from(
    { length: 300 },
    (_, index) => soundFor({ type: 'treatCaught', streak: index + 1 }, land).notes[0].pitch,
  );

  test('climbs for ten catches', () => {
    for (let index = 1; index < 10; index++) expect(pitches[index]).toBeGreaterThan(pitches[index - 1]);
  });

  test('then stays high and keeps moving, without turning shrill', () => {
    expect(Math.max(...pitches)).toBeLessThanOrEqual(pitchOf('E6'));
    expect(Math.min(...pitches.slice(10))).toBeGreaterThan(pitches[4]);
    expect(pitches.filter((pitch, index) => pitch === pitches[index - 1])).toEqual([]);
  });

  test("uses only notes from the land's melody", () => {
    const key = new Set(TUNES[land].parts.melody.map(({ pitch }) => pitch % 12));
    expect(pitches.filter((pitch) => !key.has(pitch % 12))).toEqual([]);
  });

  test('earns a flourish that grows, up to a limit', () => {
    const lengthAt = (streak) => soundFor({ type: 'streakMilestone', streak }, land).notes.length;
    expect([5, 10, 20, 30, 60, 500].map(lengthAt)).toEqual([4, 5, 6, 7, 10, 10]);
  });
});

test('a missed treat is silent', () => {
  expect(soundFor({ type: 'landed' }, 'witch')).toBeNull();
});

test('the countdown rises', () => {
  const pitchAt = (secondsLeft) => soundFor({ type: 'immunityEnding', secondsLeft }, 'witch').notes[0].pitch;
  expect([3, 2, 1].map(pitchAt)).toEqual(['F5', 'G5', 'A5'].map(pitchOf));
});

test('game over waits for the last bonk, and ends before the fanfare', () => {
  const gameOver = soundFor({ type: 'gameOver' }, 'witch');
  expect(gameOver.notes[0].start).toBeGreaterThanOrEqual(endOf(soundFor({ type: 'poisonCaught' }, 'witch')));
  expect(endOf(gameOver)).toBeLessThan(1.5);
});
