import { WOOD_BLOCK } from '../../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  PLUCKED_BASS,
  PLUCKED_STRING,
  WOODEN_FLUTE,
} from '../../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../../runtime/audio/tune.ts';

// A polka in D minor: the pot bubbles up, and boils over.

const bubbling = {
  melody: `
    D5 E5 F5 G5 A5 . A5 . | Bb5 A5 G#5 A5 F5 . D5 .  | G5 . Bb5 . F5 . A5 .      | E5 F5 G5 F5 E5 . A4 . |
    D5 E5 F5 G5 A5 . D6 . | D6 C#6 D6  A5 Bb5 . G5 . | A5 . F5 D5 E5 G5 F5 E5 | D5 . A5 . D5 - . . |`,
  strings: `
    . A3+F4 . A3+F4 | . A3+F4 . A3+F4  | . Bb3+G4 . A3+F4  | . C#4+G4 . A3+G4 |
    . A3+F4 . A3+F4 | . A3+F#4 . Bb3+G4 | . A3+F4  . C#4+G4 | . A3+F4  . .     |`,
  bass: `
    D3 . A2 . | D3 . A2 . | G2 . D3 . | A2 . C#3 . |
    D3 . A2 . | D3 . G2 . | A2 . A2 . | D3 A2 D2 . |`,
  drums: '. . A5 . . . A5 D5',
};

const boiling = {
  melody: `
    F5 . Bb5 . D6 - C6 Bb5 | A5 . F5 . C6 - - . | E5 . G5 . C6 - Bb5 G5   | A5 G5 F5 G5 A5 - - . |
    G5 . Bb5 . D6 - C6 Bb5 | A5 . F5 . D5 - - . | E5 G#5 B5 D6 B5 . G#5 . | A5 . G5 . F5 . E5 . |`,
  descant: 'Bb4 | A4 | G4 | A4 | Bb4 | A4 | G#4 | A4 |',
  strings: `
    . Bb3+F4 . D4+F4 | . A3+F4 . C4+F4 | . G3+E4  . C4+E4 | . A3+F4  . C4+F4 |
    . Bb3+G4 . D4+G4 | . A3+F4 . D4+F4 | . G#3+E4 . B3+E4 | . C#4+G4 . A3+G4 |`,
  bass: `
    Bb2 . F2 . | F2 . C3 . | C3 . G2 . | F2 . A2 .  |
    G2  . D3 . | D3 . A2 . | E2 . B2 . | A2 . C#3 . |`,
};

export const BREW_TUNE = compose({
  beatsPerMinute: 148,
  beatsPerBar: 4,
  band: {
    melody: { instrument: CELESTA, level: 0.14, stepsPerBar: 8 },
    descant: { instrument: WOODEN_FLUTE, level: 0.035, stepsPerBar: 1 },
    strings: { instrument: PLUCKED_STRING, level: 0.09, stepsPerBar: 4 },
    bass: { instrument: PLUCKED_BASS, level: 0.17, stepsPerBar: 4 },
    drums: { instrument: WOOD_BLOCK, level: 0.07, stepsPerBar: 8 },
  },
  sections: [bubbling, boiling],
});
