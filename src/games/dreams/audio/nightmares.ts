import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import { MARIMBA, MUSIC_BOX } from '../../../runtime/audio/instruments.ts';
import { loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { air, PILLOW, slide, voice } from './instruments.ts';

/** A guard grunts, a gobbler smacks its lips and a tiptoe goes plink, so each is known without looking. */
export const NIGHTMARE_SOUNDS = {
  stomped: loose(together(phrase(PILLOW, 0.3, 0.06, 'E4'), phrase(slide(-12, 0.09), 0.27, 0.07, 'A4 E5 -'))),
  guardBraced: loose(phrase(voice(2, 0.08, 8), 0.28, 0.13, 'D3 . G3 -'), 0.7),
  guardShoved: loose(
    together(phrase(air(400, 1400, 0.25), 0.2, 0.2, 'X'), phrase(slide(-7, 0.15), 0.32, 0.2, 'D4')),
  ),
  guardBlocked: loose(together(phrase(PILLOW, 0.36, 0.09, 'F3'), phrase(slide(5, 0.1), 0.26, 0.16, 'F4'))),
  gobblerGaped: loose(phrase(slide(-5, 0.06), 0.41, 0.1, 'C4 G4 C4 G4 C5 -'), 0.7),
  cloudEaten: loose(
    together(phrase(WOOD_BLOCK, 0.25, 0.06, 'G4'), phrase(slide(10, 0.1), 0.32, 0.11, '. D4 A4')),
  ),
  tiptoePeeked: loose(phrase(MARIMBA, 0.27, 0.11, 'A4 . C5 . D#5 . E5'), 0.7),
  tiptoeCaught: loose(phrase(voice(-7, 0.06, 18), 0.24, 0.24, 'E5'), 0.7),
  trainBumped: loose(together(phrase(PILLOW, 0.3, 0.08, 'A3'), phrase(slide(-17, 0.2), 0.25, 0.24, 'A5'))),
  trainTooted: together(
    phrase(slide(-1.5, 0.05), 0.3, 0.12, 'E5+G5 . E5+G5 - -'),
    phrase(air(2600, 1400, 0.09), 0.1, 0.12, 'X . X . . . X . x . X x'),
  ),
  bucketClanged: loose(
    together(phrase(MUSIC_BOX, 0.18, 0.12, 'F#4+C5+G5'), phrase(WOOD_BLOCK, 0.25, 0.05, 'E5')),
  ),
};
