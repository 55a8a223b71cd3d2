import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import { IN_TUNE, type Effect } from '../../../runtime/audio/effect.ts';
import type { Instrument } from '../../../runtime/audio/instrument.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_BRASS, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { readNotes } from '../../../runtime/audio/notation.ts';

const HOLLOW_LOG: Instrument = {
  attack: 0.003,
  release: 0.3,
  bend: { semitones: 12, seconds: 0.08 },
  layers: [
    { wave: 'triangle', level: 1, decay: 0.6 },
    { wave: 'sine', level: 0.5, ratio: 2.4, decay: 0.3 },
  ],
};

const SPRING: Instrument = {
  attack: 0.005,
  release: 0.2,
  bend: { semitones: -14, seconds: 0.16 },
  vibrato: { semitones: 1.8, hertz: 19 },
  layers: [{ wave: 'triangle', level: 1, decay: 1.1 }],
};

const MUTED_TROMBONE: Instrument = {
  attack: 0.05,
  release: 0.15,
  bend: { semitones: 0.7, seconds: 0.15 },
  vibrato: { semitones: 0.25, hertz: 6 },
  layers: [
    {
      wave: 'sawtooth',
      level: 1,
      decay: 3,
      filter: { type: 'lowpass', hertz: 300, resonance: 6, sweep: { hertz: 1200, seconds: 0.13 } },
    },
  ],
};

export const BONK: Effect = {
  notes: readNotes('A3', { instrument: HOLLOW_LOG, level: 0.6, stepSeconds: 0.2 }),
  wobble: 1.5,
};

export const BOING: Effect = {
  notes: readNotes('A4', { instrument: SPRING, level: 0.48, stepSeconds: 0.3 }),
  wobble: 2,
};

// Sounds that play over every land's tune keep to D, G and A, the notes that all four keys share.
export const SHIMMER: Effect = {
  notes: readNotes('D5 A5 G5 D6 A5 G6 D6 A6', { instrument: MUSIC_BOX, level: 0.16, stepSeconds: 0.05 }),
  wobble: IN_TUNE,
};

export const POWER_DOWN: Effect = {
  notes: readNotes('D6 A5 G5 D5', { instrument: CELESTA, level: 0.21, stepSeconds: 0.08 }),
  wobble: IN_TUNE,
};

export const LOOK_OUT: Effect = {
  notes: readNotes('D6 - A5 . D6 - A5 -', { instrument: WOODEN_FLUTE, level: 0.27, stepSeconds: 0.085 }),
  wobble: IN_TUNE,
};

export const START: Effect = {
  notes: readNotes('D4 G4 A4 D5+D6 -', { instrument: MARIMBA, level: 0.28, stepSeconds: 0.08 }),
  wobble: IN_TUNE,
};

/** The opening rest leaves room for the bonk that ended the run. */
export const WAH_WAH: Effect = {
  notes: readNotes('. . . D4 - . C#4 - . C4 - . B3 - - - - -', {
    instrument: MUTED_TROMBONE,
    level: 0.29,
    stepSeconds: 0.075,
  }),
  wobble: 0.5,
};

export const FANFARE: Effect = {
  notes: [
    ...readNotes('G4 C5 E5 G5 - E5 E5+G5+C6 - - - -', {
      instrument: SOFT_BRASS,
      level: 0.18,
      stepSeconds: 0.11,
    }),
    ...readNotes('. . . . . . C5 G5 C6 E6 G6', { instrument: MUSIC_BOX, level: 0.12, stepSeconds: 0.11 }),
  ],
  wobble: IN_TUNE,
};

const TICK = readNotes('A5 -', { instrument: WOOD_BLOCK, level: 0.8, stepSeconds: 0.1 });

/** Each tick is a tone higher than the last, so the count can be followed without looking. */
export function tickSound(secondsLeft: number): Effect {
  return { notes: TICK.map((note) => ({ ...note, pitch: note.pitch - 2 * (secondsLeft - 1) })), wobble: 0 };
}
