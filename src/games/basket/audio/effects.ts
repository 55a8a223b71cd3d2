import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Instrument } from '../../../runtime/audio/instrument.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_BRASS, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../runtime/audio/phrase.ts';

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

export const BONK = loose(phrase(HOLLOW_LOG, 0.6, 0.2, 'A3'));

export const BOING = loose(phrase(SPRING, 0.48, 0.3, 'A4'), 2);

export const WOOZY = loose(phrase(SPRING, 0.36, 0.17, 'D5 A4 B4 G4 A4 D4 -'));

export const MUNCH = loose(phrase(HOLLOW_LOG, 0.3, 0.08, 'D5 A4'), 3);

// Sounds that play over every land's tune keep to D, G and A, the notes that all four keys share.
export const SHIMMER = phrase(MUSIC_BOX, 0.16, 0.05, 'D5 A5 G5 D6 A5 G6 D6 A6');

export const POWER_DOWN = phrase(CELESTA, 0.21, 0.08, 'D6 A5 G5 D5');

export const LOOK_OUT = phrase(WOODEN_FLUTE, 0.27, 0.085, 'D6 - A5 . D6 - A5 -');

export const HELLO = phrase(MARIMBA, 0.24, 0.09, 'A4 D5 -');

export const HERE_IT_COMES = phrase(CELESTA, 0.2, 0.12, 'D5+A5 . G5+D6 . A5+D6 - -');

export const ALL_TOGETHER = together(
  phrase(MARIMBA, 0.22, 0.08, 'D4 G4 A4 D5 G4+D5 - -'),
  phrase(MUSIC_BOX, 0.13, 0.08, '. . A5 D6 G6 D6 A6'),
);

export const START = phrase(MARIMBA, 0.28, 0.08, 'D4 G4 A4 D5+D6 -');

/** The opening rest leaves room for the bonk that ended the run. */
export const WAH_WAH = loose(
  phrase(MUTED_TROMBONE, 0.29, 0.075, '. . . D4 - . C#4 - . C4 - . B3 - - - - -'),
  0.5,
);

export const FANFARE = together(
  phrase(SOFT_BRASS, 0.18, 0.11, 'G4 C5 E5 G5 - E5 E5+G5+C6 - - - -'),
  phrase(MUSIC_BOX, 0.12, 0.11, '. . . . . . C5 G5 C6 E6 G6'),
);

const TICK = phrase(WOOD_BLOCK, 0.8, 0.1, 'A5 -').notes;

/** Each tick is a tone higher than the last, so the count can be followed without looking. */
export function tickSound(secondsLeft: number): Effect {
  return { notes: TICK.map((note) => ({ ...note, pitch: note.pitch - 2 * (secondsLeft - 1) })), wobble: 0 };
}
