import { MUSIC_BOX, PLUCKED_BASS, PLUCKED_STRING, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// G major: each phrase climbs one side of a rainbow and floats down the other.

const rainbow = {
  melody: `
    B4 - D5 - G5 - F#5 G5 | A5 - F#5 - D5 - - - | G5 - B5 -  G5 - F#5 E5 | F#5 - D5 - B4 - - - |
    C5 - E5 - G5 - A5  G5 | B5 - G5  - D5 - - - | E5 - C6 B5 A5 - F#5 -  | G5  - -  - -  - . . |`,
  pad: `
    B3+D4 - | A3+D4 - | B3+E4 -         | B3+D4 - |
    C4+E4 - | B3+D4 - | C4+E4 A3+D4 | B3+D4 - |`,
  bass: 'G2 D3 | F#2 D3 | E2 B2 | B2 F#2 | C3 G2 | B2 G2 | A2 D3 | G2 - |',
};

const ripples = `
  G3 D4 G4 D4 B4 G4 D4 G4 | F#3 D4 F#4 D4 A4 F#4 D4 F#4 | G3 B3 E4 B3 G4 E4 B3 E4  | F#3 B3 D4 B3 F#4 D4 B3 D4 |
  G3 C4 E4 C4 G4 E4 C4 E4 | G3  D4 G4  D4 B4 G4  D4 G4  | A3 C4 E4 A4 A3 D4 F#4 A4 | G3  B3 D4 G4 B4  D5 B4 G4 |`;

// Quick leaps and long hangs, as if from cloud to cloud.
const clouds = {
  melody: `
    E5 G5 C6 -  -  B5 A5 G5 | F#5 A5 D6 -  -  - .  . | D5 F#5 B5 - -  A5 F#5 D5 | E5 G5 B5 - -   - .  .  |
    C6 -  -  B5 A5 -  E5 -  | B5  -  -  A5 G5 - D5 - | E5 -   G5 - C6 -  E5  -  | A5 -  -  - F#5 - D5 C5 |`,
  harp: `
    . . . E4 G4 . E4 . | . . . F#4 A4 D5 A4 F#4 | . . . D4 F#4 . D4 . | . . . E4  G4 B4 G4  E4 |
    . E4 A4 . . E4 . C4 | . D4 G4 . . D4 . B3 | . E4 . G4 . E4 . G4 | . D4 F#4 A4 . D4 . . |`,
  pad: `
    E4+G4 - | D4+F#4 - | D4+F#4 - | E4+G4  - |
    C4+E4 - | D4+G4  - | C4+G4  - | D4+F#4 - |`,
  bass: 'C3 - | D3 - | B2 - | E3 E2 | A2 - | B2 - | C3 - | D3 D2 |',
};

export const UNICORN_TUNE = compose({
  beatsPerMinute: 108,
  beatsPerBar: 4,
  band: {
    melody: { instrument: MUSIC_BOX, level: 0.19, stepsPerBar: 8 },
    harp: { instrument: PLUCKED_STRING, level: 0.08, stepsPerBar: 8 },
    pad: { instrument: SOFT_PAD, level: 0.035, stepsPerBar: 2 },
    bass: { instrument: PLUCKED_BASS, level: 0.16, stepsPerBar: 2 },
  },
  sections: [rainbow, { ...rainbow, harp: ripples }, clouds],
});
