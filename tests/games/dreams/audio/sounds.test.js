import { expect, test } from 'vitest';
import { soundFor } from '../../../../src/games/dreams/audio/index.ts';
import { EFFECTS, TINY_EFFECTS, TUNES } from './soundtrack.js';

const lengthOf = ({ notes }) => Math.max(...notes.map(({ start, length }) => start + length));

/** Up a third, up a fifth and down a step, in the major or the minor. */
const YAWNS = ['3,7,-2', '4,7,-2'];

test.each(Object.entries(TUNES))("the %s tune opens with P.J.'s yawn", (_, { parts: { melody } }) => {
  expect(YAWNS).toContain([1, 2, 3].map((i) => melody[i].pitch - melody[i - 1].pitch).join());
});

test('sounds that come all the time are short, and all but the refill chime vary in pitch', () => {
  const tiny = Object.entries(TINY_EFFECTS);
  expect(tiny.filter(([, effect]) => lengthOf(effect) > 0.25)).toEqual([]);
  expect(tiny.filter(([, { wobble }]) => wobble < 1).map(([name]) => name)).toEqual(['cloudsRefilled']);
});

test('no two warnings share both a waveform and a number of notes, unless an octave apart', () => {
  const warnings = ['terrorCrouched', 'droneWoundUp', 'pawWarned', 'cloudFading'].map((type) => {
    const { notes } = soundFor({ type });
    return { type, shape: `${notes[0].instrument.layers[0].wave} ${notes.length}`, pitch: notes[0].pitch };
  });
  const alike = (a, b) => a !== b && a.shape === b.shape && Math.abs(a.pitch - b.pitch) < 12;
  expect(warnings.filter((a) => warnings.some((b) => alike(a, b)))).toEqual([]);
});

test('a greater reward lasts longer', () => {
  const lengths = ['checkpoint', 'starFound', 'maskCracked', 'keyFound', 'maskBroke'].map((type) =>
    lengthOf(EFFECTS[type]),
  );
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});

test.each(['roomEntered', 'dreamEnded'])('%s leaves it to the music', (type) => {
  expect(soundFor({ type })).toBeNull();
});
