import { expect, test, vi } from 'vitest';
import { soundFor } from '../../../../src/games/farm/audio/index.ts';
import { KINDS } from '../../../../src/games/farm/rules/kinds.ts';
import { arrange } from '../../../../src/runtime/audio/chords.ts';
import { pitchOf } from '../../../../src/runtime/audio/pitch.ts';
import { EFFECTS, PLOTS, TINY_EFFECTS, TUNES } from './soundtrack.js';

const pitchesOf = ({ notes }) => notes.map(({ pitch }) => pitch);
const topOf = (event) => Math.max(...pitchesOf(soundFor(event)));
const rises = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);

function outside(scale, notes) {
  const allowed = scale.split('').map((letter) => pitchOf(`${letter}4`) % 12);
  return notes.filter(({ pitch }) => !allowed.includes(pitch % 12));
}

test.each(Object.entries(TUNES))('the %s tune has at least 24 bars, all on white keys', (_, tune) => {
  expect(Math.round(tune.seconds / tune.barSeconds)).toBeGreaterThanOrEqual(24);
  expect(outside('CDEFGAB', Object.values(tune.parts).flat())).toEqual([]);
});

test('pitched effects that play over music keep to the five-note scale', () => {
  const sour = Object.entries({ ...EFFECTS, ...TINY_EFFECTS }).filter(
    ([name, { notes, wobble = 0 }]) =>
      wobble < 1 && !name.startsWith('waveEnded') && outside('CDEGA', notes).length > 0,
  );
  expect(sour.map(([name]) => name)).toEqual([]);
});

test.each(['bloomed', 'kindChosen'])('%s sounds different for every kind', (type) => {
  expect(new Set(KINDS.map((kind) => pitchesOf(soundFor({ type, kind })).join())).size).toBe(KINDS.length);
});

test('the pour comes first, then the growth, then the mix', () => {
  const startOf = (name) => Math.min(...EFFECTS[name].notes.map(({ start }) => start));
  for (const growth of ['sprouted', 'bloomed rose', 'rare']) {
    expect(rises(['watered', growth, 'mixGrew 2'].map(startOf))).toBe(true);
  }
});

test('mixes and stars rise with their number, and the countdown settles', () => {
  expect(rises([2, 3, 4, 5].map((kinds) => topOf({ type: 'mixGrew', kinds })))).toBe(true);
  expect(rises([1, 2, 3].map((stars) => topOf({ type: 'starEarned', stars })))).toBe(true);
  expect(rises([1, 2, 3, 4, 5].map((secondsLeft) => topOf({ type: 'countdown', secondsLeft })))).toBe(true);
});

test('sparkles rise from left to right, vary on each plot, and never turn shrill', () => {
  const rows = [0, 0.5, 0.999].map((luck) => {
    vi.spyOn(Math, 'random').mockReturnValue(luck);
    return PLOTS.map((plot) => topOf({ type: 'sparkled', plot }));
  });
  expect(rows.every(rises)).toBe(true);
  expect(rises(rows.map(([first]) => first))).toBe(true);
  expect(Math.max(...rows.flat())).toBeLessThanOrEqual(pitchOf('G6'));
});

test('a backing pattern follows the chords, and a misprint is named', () => {
  const harp = (chords, pattern) => arrange({ melody: '', chords }, { harp: pattern }).harp;
  expect(harp('C Am', "1 . 3+5' -")).toBe('C3 . G3+E5 -|A2 . A3+E5 -');
  expect(() => harp('H', '1')).toThrow('Chord "H" has no note 1');
});
