import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import { CELESTA } from '../../../../runtime/audio/instruments.ts';
import { loose, phrase } from '../../../../runtime/audio/phrase.ts';
import { slide } from '../../audio/instruments.ts';

export const SOUNDS = {
  dice: loose(phrase(WOOD_BLOCK, 0.45, 0.06, 'C5 G5 E5 . A5 . C6')),
  shelved: phrase(CELESTA, 0.24, 0.08, 'G5 C6 E6 G6'),
  removed: phrase(slide(7, 0.25), 0.28, 0.3, 'G3'),
};
