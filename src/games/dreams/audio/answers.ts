import type { Answer } from '../../../runtime/answers.ts';
import { CELESTA, MARIMBA, MUSIC_BOX, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { air, slide, voice } from './instruments.ts';

/** What the scenery does when it is tapped. */
export const ANSWERS = {
  wake: { move: 'rock', sound: phrase(CELESTA, 0.2, 0.11, 'C5 E5 G5 C6 - G5 C6') },
  cuckoo: {
    move: 'shiver',
    sound: together(
      phrase(WOODEN_FLUTE, 0.24, 0.17, 'G5 E5 . G5 E5'),
      phrase(MUSIC_BOX, 0.1, 0.06, 'C6 E6 C6 E6'),
    ),
  },
  burn: { move: 'hop', sound: loose(phrase(air(500, 1400, 0.5), 0.42, 0.5, 'X')) },
  bleat: { move: 'somersault', sound: loose(phrase(voice(-1, 0.4, 11), 0.2, 0.4, 'A4'), 3) },
  sing: {
    move: 'rock',
    sound: loose(
      together(phrase(slide(7, 0.6), 0.26, 0.6, 'G3'), after(0.55, phrase(slide(-5, 0.6), 0.22, 0.6, 'D4'))),
    ),
  },
  chirrup: { move: 'somersault', sound: loose(phrase(slide(7, 0.18), 0.27, 0.18, 'G4 C5')) },
  chuckle: { move: 'shiver', sound: loose(phrase(voice(-3, 0.14, 6), 0.26, 0.16, 'G3 G3 E3 C3')) },
  squeak: { move: 'hop', sound: loose(phrase(slide(5, 0.07), 0.29, 0.09, 'C6 . D6')) },
  bounce: { move: 'hop', sound: loose(phrase(MARIMBA, 0.22, 0.2, 'C5 . G5 . C6')) },
  seeSaw: { move: 'rock', sound: loose(phrase(MARIMBA, 0.22, 0.3, 'G5 E5 G5 E5')) },
  growl: { move: 'loom', sound: loose(phrase(voice(7, 0.9, 5), 0.24, 0.9, 'D3')) },
} satisfies Record<string, Answer>;
