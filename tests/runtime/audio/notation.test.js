import { expect, test } from 'vitest';
import { readNotes } from '../../../src/runtime/audio/notation.ts';
import { hertzOf, pitchOf } from '../../../src/runtime/audio/pitch.ts';
import { compose, notesBetween } from '../../../src/runtime/audio/tune.ts';

const player = { instrument: {}, level: 1, stepsPerBar: 2 };
const read = (text) => readNotes(text, { ...player, stepSeconds: 0.5 });
const starts = (notes) => notes.map(({ start }) => start);

/** One step a second. */
function tuneOf(...sections) {
  return compose({ beatsPerMinute: 60, beatsPerBar: 2, band: { melody: player, bass: player }, sections });
}

test('names pitches as a piano does', () => {
  expect(['C4', 'F#4', 'Gb4', 'B3', 'Bb2'].map(pitchOf)).toEqual([60, 66, 66, 59, 46]);
  expect(hertzOf(pitchOf('A5'))).toBe(880);
  expect(() => read('H4')).toThrow('"H4" is not a note');
});

test('reads holds, rests and chords', () => {
  expect(read('C4 - - . E4+G4')).toMatchObject([
    { pitch: 60, start: 0, length: 1.5 },
    { pitch: 64, start: 2, length: 0.5 },
    { pitch: 67, start: 2, length: 0.5 },
  ]);
});

test('reads hard and soft drum hits', () => {
  expect(read('X x')).toMatchObject([{ level: 1 }, { level: 0.5 }]);
});

test('a hold ties across a bar line', () => {
  expect(tuneOf({ melody: '. C4 | - . |' }).parts.melody).toMatchObject([{ start: 1, length: 2 }]);
});

test('sections follow one another; a short part repeats and a missing one rests', () => {
  const tune = tuneOf({ melody: 'C4 . |' }, { melody: 'C4 . | . D4 |', bass: 'C2 .' });
  expect(tune.seconds).toBe(6);
  expect(starts(tune.parts.melody)).toEqual([0, 2, 5]);
  expect(starts(tune.parts.bass)).toEqual([2, 4]);
});

test.each([
  ['C2 . | C2 | C2 . |', 'Section 2, bass, bar 2: expected 2 steps, found 1'],
  ['C2 . | C2 . | C2 . . |', 'Section 2, bass, bar 3: expected 2 steps, found 3'],
  ['C2 . | C2+e2 . | C2 . |', 'Section 2, bass, bar 2: "C2+e2" is not a note'],
  ['C2 . | C2 . |', 'Section 2, bass: 2 bars do not fill 3'],
])('says where "%s" goes wrong', (bass, message) => {
  expect(() => tuneOf({ melody: 'C4 .' }, { melody: 'C4 . | C4 . | C4 . |', bass })).toThrow(message);
});

test('neighbouring spans share no note and lose none, across the loop too', () => {
  const tune = tuneOf({ melody: 'C4 D4' });
  expect(starts(notesBetween(tune, 0, 2))).toEqual([0, 1]);
  expect(starts(notesBetween(tune, 2, 2.5))).toEqual([2]);
  expect(starts(notesBetween(tune, 2.5, 6.5))).toEqual([3, 4, 5, 6]);
});
