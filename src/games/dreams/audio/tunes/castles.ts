import { arrange } from '../../../../runtime/audio/chords.ts';
import { SHAKER } from '../../../../runtime/audio/drums.ts';
import {
  ELECTRIC_PIANO,
  MARIMBA,
  MUSIC_BOX,
  PLUCKED_BASS,
  SOFT_PAD,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// Three steps to a beat, for the shuffle of slippers.
const stroll = {
  chords: 'C Am Dm G C F G7 C',
  melody: `
    E5 - G5 D6 - -  C6 - - -  - . | .  . . A5 - G5 E5 - - C5 - . |
    D5 - F5 C6 - -  A5 - - -  - . | .  . . G5 - E5 D5 - - .  . . |
    E5 - G5 D6 - -  C6 - - -  - . | .  . . A5 - C6 A5 - - F5 - . |
    G5 - -  D5 - E5 F5 - - D5 - . | C5 - - -  - -  .  . . .  . . |`,
};

// Phrases that end upward, like questions: what is behind this door?
const peeping = {
  chords: 'F Em Dm C F Em D G',
  melody: `
    A4  - C5 F5 - .   A5 - . .  . .   | G4 - B4 E5 - . G5 - . . . . |
    F5  - -  E5 - D5  A4 - - D5 - -   | E5 - -  -  - - G4 - - . . . |
    A4  - C5 F5 - .   A5 - . C6 - .   | B5 - -  G5 - - E5 - - . . . |
    F#5 - -  A5 - F#5 D5 - - E5 - F#5 | G5 - -  -  - - .  . . . . . |`,
};

const dawdling = {
  chords: 'Am Em F C Dm Am F G',
  melody: `
    E5 - - -  - - C5 - - A4 - - | B4 - - - - - -  - - .  . G4 |
    A4 - - C5 - - F5 - - E5 - F5 | G5 - - - - - E5 - - .  . .  |
    F5 - - -  - - D5 - - A4 - - | C5 - - - - - E5 - - .  . C5 |
    A4 - - C5 - - D5 - - C5 - - | B4 - - - - - D5 - - .  . .  |`,
};

const ambling = { marimba: '. . . 3+5 - . . . 4 3+5 - .', bass: '1 - 2 -' };
const walking = { ...ambling, bass: '1 . 2 1', shaker: '. . . X . x . . . X . .' };

export const CASTLES_TUNE = compose({
  beatsPerMinute: 100,
  beatsPerBar: 4,
  band: {
    melody: { instrument: ELECTRIC_PIANO, level: 0.19, stepsPerBar: 12 },
    marimba: { instrument: MARIMBA, level: 0.075, stepsPerBar: 12 },
    twinkle: { instrument: MUSIC_BOX, level: 0.04, stepsPerBar: 12 },
    pad: { instrument: SOFT_PAD, level: 0.035, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.17, stepsPerBar: 4 },
    shaker: { instrument: SHAKER, level: 0.035, stepsPerBar: 12 },
  },
  sections: [
    arrange(stroll, ambling),
    arrange(peeping, walking),
    arrange(stroll, { ...walking, twinkle: ". . . . . . . . 4' 5' - ." }),
    // The slippers stop, and he looks at the stars.
    arrange(dawdling, { pad: '3+5', bass: '1 - - -', twinkle: ". . . 3' . . 4' . . 5' . ." }),
  ],
});
