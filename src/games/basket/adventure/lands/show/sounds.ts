import { MARIMBA, SOFT_BRASS, WOODEN_FLUTE } from '../../../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../../../runtime/audio/phrase.ts';

const SWOOP = { ...WOODEN_FLUTE, bend: { semitones: -12, seconds: 0.1 } };

export const FLING = loose(phrase(SWOOP, 0.07, 0.1, 'A5'), 2);

export const TA_DA = together(
  phrase(SOFT_BRASS, 0.2, 0.09, 'D4 G4 A4 . A4+D5 - - -'),
  phrase(MARIMBA, 0.16, 0.09, '. . . . D5+A5 -'),
);
