import { CELESTA, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../runtime/audio/phrase.ts';

export const EARNED = together(
  phrase(MARIMBA, 0.22, 0.09, 'C5 E5 G5 . E5 G5 C5+C6 -'),
  phrase(MUSIC_BOX, 0.12, 0.09, '. . . . . . E6 G6 C7'),
);

export const WORN = loose(phrase(CELESTA, 0.22, 0.06, 'G5 C6 E6 G6 -'));

export const NOT_YET = loose(phrase(MARIMBA, 0.27, 0.11, 'E5 C5'));
