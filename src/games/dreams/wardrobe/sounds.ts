import { CELESTA, MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { air } from '../audio/instruments.ts';

export const WARDROBE_SOUNDS = {
  /** It waits for the find that earned it to ring out. */
  earned: after(
    0.45,
    together(
      phrase(MARIMBA, 0.22, 0.1, 'G4 C5 E5 G5 . E5 G5+C6 -'),
      after(0.6, phrase(MUSIC_BOX, 0.12, 0.06, 'C6 E6 G6 C7')),
    ),
  ),
  worn: loose(
    together(phrase(air(600, 2800, 0.2), 0.14, 0.15, 'X'), phrase(CELESTA, 0.19, 0.07, '. E5 G5 C6')),
  ),
  notYet: loose(phrase(MARIMBA, 0.24, 0.11, 'E5 C5')),
};
