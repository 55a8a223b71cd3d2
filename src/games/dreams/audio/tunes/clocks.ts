import { arrange } from '../../../../runtime/audio/chords.ts';
import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import {
  MARIMBA,
  MUSIC_BOX,
  PLUCKED_BASS,
  SOFT_PAD,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// A minuet for a musical clock. It opens with the yawn, and a cuckoo ends each line.
const minuet = {
  chords: 'C Am F C Dm Am G G',
  melody: `
    E5 . G5 . D6 . | C6 - - . A5 . | A5 . C6 A5 F5 . | G5 . E5 . . . |
    F5 . A5 . D6 . | C6 - - . E5 . | D5 . G5 A5 B5 . | D6 . B5 . . . |`,
};

// The same tune turned upside down: where it climbed, it falls.
const overturned = {
  chords: 'Am Em Dm Am F C G C',
  melody: `
    C6 . A5 . D5 . | E5 - - . G5 . | F5 . D5 F5 A5 . | A5 . C6 . . . |
    A5 . F5 . C5 . | E5 - - . G5 . | B5 . G5 E5 D5 . | E5 . C5 . . . |`,
};

// The quarter chimes, which climb towards the morning.
const chimes = {
  chords: 'C G C C F D G G',
  melody: `
    E5 - C5 - D5 - | G4 - - - - . | G4 -  D5 - E5 -  | C5 - - - - . |
    A5 - F5 - G5 - | D5 - - - F#5 . | G5 - B5 - D6 - | D6 - - - - . |`,
};

const ticking = { cogs: '. . 3+5 . 4 .', bass: '1 . .' };
const drums = 'A5 E5 E5';

export const CLOCKS_TUNE = compose({
  beatsPerMinute: 132,
  beatsPerBar: 3,
  band: {
    melody: { instrument: MUSIC_BOX, level: 0.16, stepsPerBar: 6 },
    cogs: { instrument: MARIMBA, level: 0.06, stepsPerBar: 6 },
    flute: { instrument: WOODEN_FLUTE, level: 0.045, stepsPerBar: 3 },
    pad: { instrument: SOFT_PAD, level: 0.03, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.19, stepsPerBar: 3 },
    drums: { instrument: WOOD_BLOCK, level: 0.06, stepsPerBar: 3 },
  },
  sections: [
    { ...arrange(minuet, ticking), drums },
    { ...arrange(overturned, { ...ticking, cogs: '5 . 4 . 3 .', pad: '3+5' }), drums },
    { ...arrange(minuet, { cogs: '3 4 5 4 5 4', flute: '5 - 3', bass: '1 . 2' }), drums },
    { ...arrange(overturned, { ...ticking, flute: '3 - 5' }), drums },
    { ...arrange(chimes, { pad: '3+4+5', bass: '1 - -' }), drums: 'A5 . .' },
  ],
});
