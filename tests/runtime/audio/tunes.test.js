import { describe, expect, test } from 'vitest';
import { TUNES } from './soundtracks.js';

const PERCUSSION = ['drums', 'kick', 'clap', 'shaker'];
const ROUNDING = 1e-6;

const overlap = (a, b) => Math.min(a.start + a.length, b.start + b.length) - Math.max(a.start, b.start);

describe.each(Object.entries(TUNES))('the %s tune', (_, { seconds, barSeconds, parts }) => {
  const { melody } = parts;
  const barOf = (note) => Math.floor(note.start / barSeconds + ROUNDING);
  const bars = Array.from({ length: Math.round(seconds / barSeconds) }, (__, bar) =>
    melody
      .filter((note) => barOf(note) === bar)
      .map(({ pitch }) => pitch)
      .join(),
  );

  test('has at least 16 bars, and ends with a section unlike its first', () => {
    expect(bars.length).toBeGreaterThanOrEqual(16);
    expect(bars.slice(-8).filter((bar) => bars.slice(0, 8).includes(bar))).toEqual([]);
  });

  test('keeps its melody within an octave and a sixth', () => {
    const pitches = melody.map(({ pitch }) => pitch);
    expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(21);
  });

  test('holds no note a semitone above another, in any octave, for more than a passing moment', () => {
    const notes = Object.entries(parts).flatMap(([part, line]) => (PERCUSSION.includes(part) ? [] : line));
    const clashes = notes.filter((upper) =>
      notes.some((lower) => (upper.pitch - lower.pitch) % 12 === 1 && overlap(upper, lower) > 0.22),
    );
    expect(clashes.map((note) => `bar ${barOf(note) + 1}, pitch ${note.pitch}`)).toEqual([]);
  });

  test('begins every bar on a note that agrees with the bass', () => {
    const consonances = [0, 3, 4, 7, 8, 9];
    const firstIn = (line, bar) => line.find((note) => barOf(note) === bar).pitch;
    const sour = [...bars.keys()].filter(
      (bar) => !consonances.includes((firstIn(melody, bar) - firstIn(parts.bass, bar)) % 12),
    );
    expect(sour).toEqual([]);
  });

  test('needs few enough voices for a cheap phone', () => {
    const voices = Object.values(parts)
      .flat()
      .flatMap(({ start, length, instrument: { layers, release } }) =>
        layers.map(({ decay = Infinity }) => ({ start, end: start + Math.min(decay, length + release) })),
      );
    const soundingAt = (time) => voices.filter(({ start, end }) => start <= time && time < end).length;
    expect(Math.max(...voices.map(({ start }) => soundingAt(start)))).toBeLessThanOrEqual(24);
  });
});
