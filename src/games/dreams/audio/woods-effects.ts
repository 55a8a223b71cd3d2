import { CELESTA, MARIMBA, MUSIC_BOX, SOFT_BRASS, SOFT_PAD } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { air, PILLOW, slide, voice } from './instruments.ts';

/** Light chimes, shadow sighs, and the Little Bear has a cub's voice. */
export const WOODS_SOUNDS = {
  flowerOpened: loose(phrase(CELESTA, 0.05, 0.06, 'A5 E6')),
  shadowMelted: loose(
    together(phrase(air(1400, 400, 0.2), 0.08, 0.1, 'X'), phrase(slide(7, 0.12), 0.05, 0.12, 'E4')),
  ),
  mothWoken: together(
    phrase(CELESTA, 0.19, 0.06, 'A4 E5 A5 C6 -'),
    phrase(air(900, 2600, 0.3), 0.08, 0.2, 'X'),
  ),
  bearWoke: together(
    phrase(voice(-7, 0.5, 5), 0.26, 0.55, 'A3'),
    after(0.55, phrase(voice(5, 0.5, 5), 0.2, 0.5, 'E3')),
  ),
  bearSetOff: together(
    phrase(SOFT_BRASS, 0.26, 0.11, 'A3 C4 E4 A4 . E4 A4 -'),
    phrase(PILLOW, 0.25, 0.22, 'A2 E3 A2 E3'),
  ),
  bearHugged: loose(
    together(phrase(voice(4, 0.2, 7), 0.22, 0.16, 'E4 C4'), phrase(MARIMBA, 0.12, 0.06, 'A5 E5')),
  ),
  bearSatDown: phrase(voice(-4, 0.2, 6), 0.24, 0.22, 'C4 . E4 -'),
  bearCheered: together(
    phrase(SOFT_BRASS, 0.24, 0.18, 'E4 - A4 - C5 D5 G4+C5+E5 - - - -'),
    // One note for each of its seven stars.
    after(0.3, phrase(MUSIC_BOX, 0.15, 0.25, 'C5 D5 E5 G5 A5 C6 E6 - -')),
    phrase(SOFT_PAD, 0.06, 2.6, 'C4+G4+E5'),
  ),
};
