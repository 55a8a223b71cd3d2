import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import { CELESTA, MUSIC_BOX } from '../../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../../runtime/audio/phrase.ts';

/** Footsteps, and the chime of a stop that is reached. */
export const WALK = together(
  phrase(WOOD_BLOCK, 0.4, 0.17, '. . C5 G4 C5 G4 C5 G4'),
  phrase(CELESTA, 0.24, 0.085, '. . . . . . . . . . . . . . . . . . G5 C6 E6 -'),
);

export const PAGE_TURN = loose(phrase(MUSIC_BOX, 0.18, 0.05, 'C5 E5 G5 C6'));
