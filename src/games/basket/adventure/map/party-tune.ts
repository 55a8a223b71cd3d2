import { CLAP, KICK, SHAKER } from '../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  MARIMBA,
  PLUCKED_BASS,
  PLUCKED_STRING,
  SOFT_BRASS,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// C major. The menu's skipping tune, straightened out into a dance.

const welcome = {
  melody: `
    E5 . G5 G5 - E5 G5 - | F5 . A5 A5 - F5 A5 - | G5 . E5 C5 - E5 G5 E5 | D5 - G4 A4 B4 . D5 - |
    E5 . G5 G5 - E5 C6 - | A5 . F5 A5 - C6 A5 - | G5 . E5 G5 F5 . D5 B4 | C5 - E5 G5 C6 - .  . |`,
  strum: `
    . E4+G4 . E4+G4 | . F4+A4 . F4+A4 | . E4+G4 . E4+G4 | . D4+G4 . D4+B3 |
    . E4+G4 . E4+G4 | . F4+A4 . F4+A4 | . E4+G4 . F4+B3 | . E4+G4 E4+G4 . |`,
  bass: `
    C3 . G2 . | F2 . C3 . | C3 . E3 . | G2 . A2 B2 |
    C3 . G2 . | F2 . A2 . | G2 . G2 . | C3 G2 C3 . |`,
  shaker: 'x X x X x X x X',
};

// The marimba calls, and the brass answers.
const round = {
  melody: `
    A5 . A5 G5 F5 . C5 . | A5 G5 F5 . D5 F5 G5 - | G5 . G5 E5 C5 . G4 . | C5 E5 A5 . A5 G5 E5 - |
    F5 . F5 G5 A5 . D5 . | D5 F#5 A5 . A5 C6 A5 - | B5 . G5 . D5 . B4 . | G4 . G4 A4 B4 . D5 - |`,
  brass: `
    . . A4 C5 | . . . . | . . G4 E4 | . . . . |
    . . A4 F4 | . . . . | . . G4 B4 | D5 . . . |`,
  strum: `
    . F4+A4 . F4+A4 | . F4+A4 . D4+G4 | . E4+G4 . E4+G4 | . E4+A4 . E4+A4 |
    . F4+A4 . F4+A4 | . F#4+A4 . F#4+A4 | . D4+G4 . D4+G4 | . F4+B3 . F4+B3 |`,
  bass: `
    F2 . C3 . | F2 . G2 . | E2 . G2 . | A2 . E2 . |
    D3 . A2 . | D3 . F#2 . | G2 . D3 . | G2 . A2 B2 |`,
  shaker: welcome.shaker,
};

const drums = { kick: 'X . X .', clap: '. X . X' };

export const PARTY_TUNE = compose({
  beatsPerMinute: 120,
  beatsPerBar: 4,
  band: {
    melody: { instrument: MARIMBA, level: 0.22, stepsPerBar: 8 },
    brass: { instrument: SOFT_BRASS, level: 0.08, stepsPerBar: 4 },
    descant: { instrument: CELESTA, level: 0.045, stepsPerBar: 2 },
    strum: { instrument: PLUCKED_STRING, level: 0.09, stepsPerBar: 4 },
    bass: { instrument: PLUCKED_BASS, level: 0.17, stepsPerBar: 4 },
    kick: { instrument: KICK, level: 0.14, stepsPerBar: 4 },
    clap: { instrument: CLAP, level: 0.08, stepsPerBar: 4 },
    shaker: { instrument: SHAKER, level: 0.06, stepsPerBar: 8 },
  },
  sections: [
    welcome,
    { ...welcome, ...drums, descant: 'C6 E6 | C6 F6 | E6 C6 | B5 D6 | C6 E6 | F6 C6 | E6 D6 | E6 - |' },
    { ...round, ...drums },
  ],
});
