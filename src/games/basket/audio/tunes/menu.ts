import { SHAKER } from '../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  ELECTRIC_PIANO,
  PLUCKED_BASS,
  PLUCKED_STRING,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// C major in six-eight: long-short, long-short, like skipping down a path.

const skipping = {
  melody: `
    E5 - G5 G5 - E5 | F5 - A5 A5 - .  | G5 - E5 C5 - E5 | D5 - - G4 - . |
    E5 - G5 G5 - E5 | F5 - A5 C6 - A5 | G5 - E5 F5 - D5 | C5 - - -  . . |`,
  strum: `
    . . E4+G4 . . E4+G4 | . . F4+A4 . . F4+A4 | . . E4+G4 . . E4+G4 | . . D4+B3 .     . D4+B3 |
    . . E4+G4 . . E4+G4 | . . F4+A4 . . F4+A4 | . . E4+G4 . . F4+B3 | . . E4+G4 E4+G4 - .     |`,
  bass: `
    C3 G2 | F2 C3 | C3 E3 | G2 B2 |
    C3 G2 | F2 A2 | G2 G2 | C3 C2 |`,
  shaker: 'X . x X . x',
};

// Lower and smoother, over rolling chords, then up the hill to start again.
const strolling = {
  melody: `
    E5 - -  A4 B4 C5 | B4 - - G4 - - | C5 - -  F4  G4 A4 | G4 - - E4 - - |
    F4 - A4 D5 -  E5 | F5 - - D5 - - | D5 - E5 F#5 -  D5 | G5 - - -  . . |`,
  strum: `
    A3 C4 E4 - C4 E4 | G3 B3 E4 - B3 E4 | F3  A3 C4 - A3 C4 | E3 G3 C4 - G3 C4 |
    F3 A3 D4 - A3 D4 | A3 D4 F4 - D4 F4 | F#3 A3 D4 - A3 C4 | G3 B3 D4 F4 D4 B3 |`,
  bass: 'A2 - | E2 - | F2 - | C3 - | D3 - | D3 A2 | D3 - | G2 B2 |',
};

export const MENU_TUNE = compose({
  beatsPerMinute: 100,
  beatsPerBar: 2,
  band: {
    melody: { instrument: ELECTRIC_PIANO, level: 0.17, stepsPerBar: 6 },
    descant: { instrument: CELESTA, level: 0.045, stepsPerBar: 2 },
    strum: { instrument: PLUCKED_STRING, level: 0.09, stepsPerBar: 6 },
    bass: { instrument: PLUCKED_BASS, level: 0.16, stepsPerBar: 2 },
    shaker: { instrument: SHAKER, level: 0.07, stepsPerBar: 6 },
  },
  sections: [
    skipping,
    { ...skipping, descant: 'C6 - | C6 F6 | E6 C6 | B5 D6 | C6 - | A5 F6 | E6 B5 | C6 E6 |' },
    strolling,
    {
      ...strolling,
      descant: 'C6 E6 | G5 B5 | A5 C6 | E5 G5 | A5 F5 | A5 D6 | A5 C6 | B5 D6 |',
      shaker: skipping.shaker,
    },
  ],
});
