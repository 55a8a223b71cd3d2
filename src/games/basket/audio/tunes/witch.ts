import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  PLUCKED_BASS,
  PLUCKED_STRING,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// A waltz in D minor: three steps on tiptoe, then a wobble.

const tiptoe = {
  melody: `
    D5 . F5 . A5 . | A5 G#5 A5 . F5  . | G5 . Bb5 .  G5 .   | F5 E5 F5 . D5 . |
    D5 . F5 . A5 . | D6 C#6 D6 . Bb5 . | A5 . G5  F5 E5 C#5 | D5 -  -  - .  . |`,
  strings: `
    . A3+F4 A3+F4 | . A3+F4  A3+F4  | . Bb3+G4 Bb3+G4 | . A3+F4 A3+F4 |
    . A3+F4 A3+F4 | . Bb3+F4 Bb3+F4 | . C#4+G4 A3+G4  | . A3+F4 .     |`,
  bass: `
    D3 . . | A2  . . | G2 . . | A2 .  .  |
    D3 . . | Bb2 . . | A2 . . | D3 A2 D2 |`,
  drums: '. . . . . . | . . . . . . | . . . . . . | . . . . A5 D5 |',
};

// The broom takes off into F major, and circles back down.
const flying = {
  melody: `
    C6  - - - A5 - | G5 - - - E5 - | F5 - G5  - Bb5 - | A5 - -  - -  -   |
    Bb5 - - - G5 - | F5 - - - D5 - | E5 - G#5 - B5  - | A5 . G5 . E5 C#5 |`,
  strings: `
    A3  C4+F4 C4+A4 | G3 C4+E4 C4+G4 | F3  Bb3+D4 D4+F4  | A3 C4+F4  C4+A4 |
    Bb3 D4+G4 D4+G4 | A3 D4+F4 D4+F4 | G#3 B3+E4  D4+G#4 | A3 C#4+G4 .     |`,
  bass: `
    F2 - - | C3 - - | Bb2 - - | F2 - A2  |
    G2 - - | D3 - - | E2  - - | A2 - C#3 |`,
};

export const WITCH_TUNE = compose({
  beatsPerMinute: 144,
  beatsPerBar: 3,
  band: {
    melody: { instrument: CELESTA, level: 0.16, stepsPerBar: 6 },
    descant: { instrument: WOODEN_FLUTE, level: 0.04, stepsPerBar: 1 },
    strings: { instrument: PLUCKED_STRING, level: 0.09, stepsPerBar: 3 },
    bass: { instrument: PLUCKED_BASS, level: 0.19, stepsPerBar: 3 },
    drums: { instrument: WOOD_BLOCK, level: 0.09, stepsPerBar: 6 },
  },
  sections: [
    tiptoe,
    { ...tiptoe, descant: 'A4 | D5 | Bb4 | A4 | F4 | Bb4 | A4 | F4 |' },
    flying,
    { ...flying, descant: 'A4 | C5 | D5 | C5 | D5 | A4 | B4 | A4 |', drums: '. . A5 . A5 .' },
  ],
});
