import { arrange } from '../../../../runtime/audio/chords.ts';
import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import { CELESTA, PLUCKED_BASS, PLUCKED_STRING, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// The yawn, wound up: each bar repeats it one stair higher.
const stairs = {
  chords: 'C Dm Em F G Am G C',
  melody: `
    C5 . E5 . B5 A5 G5 . | D5 . F5 . C6 B5 A5 . | E5 . G5 . D6 -  B5 . | C6 . A5 . C6 - - . |
    B5 . G5 . D6 . B5 .  | C6 . A5 . E6 - - .   | D6 . B5 . G5 A5 B5 . | C6 . G5 . C5 - - . |`,
};

// One note stays put while the other turns, like an escapement.
const cogs = {
  chords: 'Am Em F C Dm Am D G',
  melody: `
    A4 E5 C5 E5 A4 E5 A5 . | G5 . E5 . B4 - - . | A4  F5 C5  F5 A4 F5 A5 . | G5 . E5 . C5 - - . |
    D5 A5 F5 A5 D5 A5 D6 . | C6 . A5 . E5 - - . | F#5 .  D5  .  F#5 G5 A5 . | B5 . G5 . D5 - - . |`,
};

const belfry = {
  chords: 'F C Dm Am F C Dm G',
  melody: `
    A5 - F5 - C6 - - - | G5 - E5 - C5 - - . | F5 - D5 - A5 - -  - | E5 - C5 - A4 - -  . |
    A4 - C5 - F5 - - - | C5 - E5 - G5 - - . | D5 - F5 - A5 - F5 - | G5 - D5 - B4 - G4 . |`,
};

const ticking = { spring: '. 4 . 5 . 4 . 5', bass: '1 . 2 .' };
const drums = 'G5 D5 G5 D5';

export const BISCUITS_TUNE = compose({
  beatsPerMinute: 116,
  beatsPerBar: 4,
  band: {
    melody: { instrument: CELESTA, level: 0.165, stepsPerBar: 8 },
    spring: { instrument: PLUCKED_STRING, level: 0.085, stepsPerBar: 8 },
    pad: { instrument: SOFT_PAD, level: 0.03, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.19, stepsPerBar: 4 },
    drums: { instrument: WOOD_BLOCK, level: 0.08, stepsPerBar: 4 },
  },
  sections: [
    { ...arrange(stairs, ticking), drums },
    { ...arrange(cogs, { ...ticking, spring: '. . 3+5 . . . 3+5 .' }), drums },
    { ...arrange(stairs, { ...ticking, spring: '3 4 5 4 3 4 5 4' }), drums },
    { ...arrange(belfry, { pad: '3+4+5', bass: '1 - - -' }), drums: 'G5 . D5 .' },
  ],
});
