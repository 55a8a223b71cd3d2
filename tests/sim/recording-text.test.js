import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ACTIONS } from '../../src/games/dreams/rules/trial.ts';
import { readRecording, writeRecording } from '../../src/sim/recording-text.ts';
import { inputsOf } from '../../src/sim/recording.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const input = fc.record(
  {
    held: fc.subarray([...ACTIONS]),
    pressed: fc.subarray([...ACTIONS]),
    stick: fc.integer({ min: -32, max: 32 }).map((steps) => steps / 32),
  },
  { requiredKeys: [] },
);
const entry = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.array(input, { minLength: 1, maxLength: 2 }));
const recordings = fc.array(
  entry.map(([ticks, seats]) => [ticks, ...seats]),
  { minLength: 1 },
);
const read = (text, mostTicks = 1000) => readRecording(text, ACTIONS, mostTicks);
const ticksOf = (recording) => recording.reduce((sum, [ticks]) => sum + ticks, 0);

it('every tick of a recording comes back from its text, and one tick too many is refused', () => {
  fc.assert(
    fc.property(recordings, (recording) => {
      const text = writeRecording(recording, ACTIONS);
      const ticks = ticksOf(recording);
      expect([...inputsOf(read(text, ticks))]).toEqual([...inputsOf(recording)]);
      expect(read(text, ticks - 1)).toBeNull();
    }),
    SEEDED,
  );
});

it('keeps the form that saves and links hold, without commands or the pointer', () => {
  const recording = [
    [12, { held: ['right'], pointer: { x: 1, y: 2 } }],
    [8, { held: ['right'], commands: [{ type: 'goHome' }] }],
    [1, { held: ['jump', 'right'], pressed: ['jump'] }],
    [9, { stick: -1 }, { held: ['left'], stick: 1 / 32 }],
  ];
  expect(writeRecording(recording, ACTIONS)).toBe('C20GeA<w+B>19');
});

it.each(['Z', 'A0', 'A+', 'A+B+C', 'A<', 'A<x', '5', 'A 1', 'A99999999999'])('refuses "%s"', (text) => {
  expect(read(text)).toBeNull();
});

it('reads any text as nothing, or as a recording within the limit', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'ACGPbe+<>w0159é'.split('')), maxLength: 8 });
  fc.assert(
    fc.property(texts, (text) => {
      expect(ticksOf(read(text, 100) ?? [])).toBeLessThanOrEqual(100);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
