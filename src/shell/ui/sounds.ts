import { MARIMBA } from '../../runtime/audio/instruments.ts';
import { loose, phrase } from '../../runtime/audio/phrase.ts';

export const MENU_SOUNDS = {
  move: loose(phrase(MARIMBA, 0.26, 0.04, 'G5'), 0.3),
  press: phrase(MARIMBA, 0.26, 0.06, 'G5 C6'),
  count: phrase(MARIMBA, 0.26, 0.06, 'G5'),
  pause: phrase(MARIMBA, 0.26, 0.09, 'G5 C5'),
};
