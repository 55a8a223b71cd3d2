import { WOOD_BLOCK } from '../../../runtime/audio/drums.ts';
import type { Instrument } from '../../../runtime/audio/instrument.ts';
import { CELESTA, MUSIC_BOX, SOFT_BRASS, WOODEN_FLUTE } from '../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../runtime/audio/phrase.ts';
import { air, PILLOW, slide } from './instruments.ts';

/** A bell hums an octave under its note, and has a minor third over it. */
const BRONZE: Instrument = {
  attack: 0.004,
  release: 2,
  layers: [
    { wave: 'sine', level: 1, decay: 4 },
    { wave: 'sine', level: 0.4, ratio: 0.5, decay: 5 },
    { wave: 'sine', level: 0.4, ratio: 2.4, decay: 1.6 },
    { wave: 'sine', level: 0.25, ratio: 4, decay: 0.7 },
  ],
};

/** A turn is a ratchet and a rush of air, and ends going up if the room is upside down. */
export const CLOCKWORK_SOUNDS = {
  turnBegan: together(
    phrase(WOOD_BLOCK, 0.36, 0.045, 'C5 D5 E5 G5 A5 C6'),
    phrase(air(500, 2600, 0.45), 0.2, 0.4, 'X'),
  ),
  turnedOver: phrase(CELESTA, 0.19, 0.07, 'G5 C6 E6 -'),
  turnedBack: phrase(CELESTA, 0.19, 0.07, 'E6 C6 G5 -'),
  blocksWarned: loose(phrase(WOOD_BLOCK, 0.13, 0.08, 'A5 A5 A5')),
  blocksSwapped: loose(together(phrase(WOOD_BLOCK, 0.135, 0.1, 'D5'), phrase(PILLOW, 0.05, 0.09, 'G3'))),
  nightmareDropped: loose(together(phrase(PILLOW, 0.3, 0.09, 'A3'), phrase(slide(7, 0.1), 0.24, 0.14, 'E4'))),
  cuckooWoke: together(
    phrase(MUSIC_BOX, 0.18, 0.16, 'E5 C5 D5 G4 -'),
    after(0.6, phrase(WOODEN_FLUTE, 0.2, 0.07, 'C6 E6 C6 E6 G6')),
  ),
  cuckooCalled: phrase(WOODEN_FLUTE, 0.27, 0.15, 'G5 E5'),
  clockStruck: phrase(BRONZE, 0.2, 0.5, 'A3 -'),
  dawnBroke: together(
    phrase(BRONZE, 0.17, 0.3, 'C4 -'),
    after(0.5, phrase(CELESTA, 0.16, 0.11, 'C6 A5 G5 E5 D5 C5 A4 G4')),
    after(1.4, phrase(SOFT_BRASS, 0.25, 0.2, 'C4+E4 E4+G4 G4+D5 - - C4+G4+C5 - - E4+G4+E5 - - - -')),
    after(3, phrase(MUSIC_BOX, 0.14, 0.1, 'C5 E5 G5 C6 E6 G6 E6+C7 - -')),
    after(4, phrase(WOODEN_FLUTE, 0.2, 0.15, 'G5 E5 . G5 C6 -')),
  ),
};
