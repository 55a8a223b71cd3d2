import { arrange } from '../../../../runtime/audio/chords.ts';
import { HAND_DRUM, SHAKER } from '../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  PLUCKED_BASS,
  PLUCKED_STRING,
  SOFT_BRASS,
  SOFT_PAD,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// Lunafur has taken P.J.'s yawn along with his blanket, and sings it in the minor.
const lunafur = {
  chords: 'Am Am F G Am Dm E E',
  melody: `
    C5 - - E5 - - B5 - | A5 - - - -  - E5 - | F5 - - C5 - - A5 - | G5 - - - D5 - - . |
    C5 - - E5 - - B5 - | A5 - - - F5 - D5 - | E5 - - B4 - - E5 - | G#5 - - - - - . . |`,
};

const paws = {
  chords: 'Dm Am Dm Am F G E E',
  melody: `
    D5 . D5 E5 F5 - D5 - | E5 - C5 - A4 - - . | D5 . D5 E5 F5  - A5 - | E5 - - - - - . . |
    F5 . F5 G5 A5 - F5 - | G5 - D5 - B4 - - . | B4 . B4 D5 E5 - G#5 - | B5 - - - E5 - - . |`,
};

// He sings it back in the major: this is a fight that he will win.
const courage = {
  chords: 'C G Am F C G F E',
  melody: `
    E4 - - G4 - - D5 C5 | B4 - - - G4 - - . | A4 - - C5 - - E5 - | F5 - - - C5  - -  . |
    E5 - - G5 - - C5 -  | D5 - - - G5 - - . | A5 - - F5 - - C5 - | B4 - - - G#4 - B4 . |`,
};

const driving = { strings: '3 4 5 3 4 5 4 5', bass: '1 . 1 1 . 1 2 1' };
const grand = { ...driving, pad: '3+5', shaker: '. x X x . x X x' };
const drums = 'A2 . . A2 . . E3 E3';

export const CRYSTALS_TUNE = compose({
  beatsPerMinute: 140,
  beatsPerBar: 4,
  band: {
    melody: { instrument: SOFT_BRASS, level: 0.165, stepsPerBar: 8 },
    bells: { instrument: CELESTA, level: 0.04, stepsPerBar: 4 },
    strings: { instrument: PLUCKED_STRING, level: 0.058, stepsPerBar: 8 },
    pad: { instrument: SOFT_PAD, level: 0.028, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.13, stepsPerBar: 8 },
    drums: { instrument: HAND_DRUM, level: 0.09, stepsPerBar: 8 },
    shaker: { instrument: SHAKER, level: 0.04, stepsPerBar: 8 },
  },
  sections: [
    { ...arrange(lunafur, driving), drums },
    // She prowls at half the pace, which gives the ear a rest.
    { ...arrange(paws, { pad: '3+5', bass: '1 - - - . . 2 .' }), drums: 'A2 . . . . . . E3' },
    { ...arrange(lunafur, grand), drums },
    arrange(courage, { ...grand, bass: '1 - - 1 - - 2 -', bells: ". 3' 4' 5'" }),
  ],
});
