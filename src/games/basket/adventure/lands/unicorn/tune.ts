import { WOOD_BLOCK } from '../../../../../runtime/audio/drums.ts';
import {
  MUSIC_BOX,
  PLUCKED_BASS,
  PLUCKED_STRING,
  SOFT_PAD,
} from '../../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../../runtime/audio/tune.ts';

// A jig in G major, at a canter: long, short, long, short.

const canter = {
  melody: `
    G5 - D5 G5 - A5 | B5 - G5 D5 - -  | C6 - B5 A5 - G5 | A5 - F#5 D5 - - |
    G5 - D5 G5 - A5 | B5 - D6 B5 - G5 | E5 - C6 A5 - F#5 | G5 - -  -  . . |`,
  harp: `
    . . B3 . . D4 | . . D4 . . B3 | . . C4 . . E4  | . . A3 . . D4 |
    . . B3 . . D4 | . . E4 . . B3 | . . E4 . . F#4 | . . D4 G4 . . |`,
  pad: 'D4 - | D4 - | E4 - | D4 - | D4 - | E4 - | E4 D4 | D4 - |',
  bass: 'G2 D3 | G2 B2 | A2 E3 | D3 D2 | G2 D3 | E2 B2 | C3 D3 | G2 - |',
  drums: 'D5 . A5 D5 . A5',
};

// She leaves the ground, and the hooves fall silent.
const leap = {
  melody: `
    E5 G5 B5 E6 - - | D6 - B5 F#5 - - | E5 G5 A5 C6 - -  | B5 - A5 G5 - D5   |
    C5 E5 A5 C6 - - | B5 - A5 G5  - - | A5 - E5 G5 - C#6 | D6 - -  A5 F#5 D5 |`,
  harp: `
    . . . B3 . G4 | . . . B3 . F#4 | . . . C4 . G4  | . . . B3 . G4  |
    . . . A3 . E4 | . . . B3 . G4  | . . . A3 . E4 | . . . A3 . F#4 |`,
  pad: 'G4 - | F#4 - | G4 - | G4 - | E4 - | G4 - | G4 - | F#4 - |',
  bass: 'E3 E2 | B2 - | C3 - | G2 B2 | A2 - | E2 - | A2 - | D3 D2 |',
};

export const DANCE_TUNE = compose({
  beatsPerMinute: 116,
  beatsPerBar: 2,
  band: {
    melody: { instrument: MUSIC_BOX, level: 0.14, stepsPerBar: 6 },
    harp: { instrument: PLUCKED_STRING, level: 0.07, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.04, stepsPerBar: 2 },
    bass: { instrument: PLUCKED_BASS, level: 0.13, stepsPerBar: 2 },
    drums: { instrument: WOOD_BLOCK, level: 0.06, stepsPerBar: 6 },
  },
  sections: [canter, canter, leap],
});
