import type { Instrument } from '../../../../../runtime/audio/instrument.ts';
import { CELESTA, MUSIC_BOX, WOODEN_FLUTE } from '../../../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../../../runtime/audio/phrase.ts';

const AIR: Instrument = {
  attack: 0.14,
  release: 0.5,
  layers: [
    {
      wave: 'noise',
      level: 1,
      filter: { type: 'bandpass', hertz: 500, resonance: 2, sweep: { hertz: 1500, seconds: 0.5 } },
    },
  ],
};

export const UNICORN_SOUNDS = {
  /** A note for each of a warning's arrows. */
  breath: phrase(WOODEN_FLUTE, 0.24, 0.15, '. D5 . G5 . A5 -'),
  gust: together(phrase(AIR, 0.5, 0.5, 'A4'), phrase(MUSIC_BOX, 0.14, 0.06, 'D5 G5 A5 D6 G6')),
  eddy: together(phrase(AIR, 0.35, 0.4, 'A4'), phrase(CELESTA, 0.2, 0.07, 'D5 A5 G5 D6 A5 G6')),
};

/** It comes with every throw, so it keeps under the tune. */
export const TWINKLE = loose(phrase(CELESTA, 0.05, 0.05, 'A5 D6'), 1);
