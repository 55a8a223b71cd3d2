import { HAND_DRUM, SHAKER } from '../../../../runtime/audio/drums.ts';
import { MARIMBA, PLUCKED_BASS, WOODEN_FLUTE } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// F major, swaying three-three-two like a calypso.

const parade = {
  melody: `
    C5 - . A4 C5 - F5 - | D5 - . F5 D5 - Bb4 - | C5 - . A4 C5 - A4 F4 | G4 - - - - - . . |
    C5 - . A4 C5 - F5 - | D5 - . F5 G5 - F5  - | E5 - . C5 G5 - E5 -  | F5 - - - - - . . |`,
  marimba: `
    F3 A3+F4 . C4 . A3+F4 C4 . | F3 Bb3+F4 . D4 . Bb3+F4 D4 . |
    F3 A3+F4 . C4 . A3+F4 C4 . | G3 C4+E4  . G3 C4 E4 G4 Bb4  |
    F3 A3+F4 . C4 . A3+F4 C4 . | F3 Bb3+F4 . D4 . Bb3+F4 D4 . |
    G3 C4+E4 . G3 . Bb3+E4 C4 . | F3 A3+F4 . C5 A4 G4 F4 .    |`,
  bass: `
    F2 - . A2 - . C3 - | Bb2 - . D3 - . Bb2 - | F2 - . A2 - . C3 - | C3 - . G2 - . C3 - |
    F2 - . A2 - . C3 - | Bb2 - . D3 - . Bb2 - | C3 - . G2 - . C3 - | F2 - . C3 - . F2 - |`,
  drums: 'F3 . . C4 . . C4 . | F3 . . C4 . C4 F3 F3 |',
};

// The flute calls across the water and the marimba answers.
const wateringHole = {
  melody: `
    A5  - - -  - - G5 F5 | D5 - - -  . . .  . | F5 - - -  - - D5 C5 | A4 - - - .  . . . |
    Bb4 - - D5 - - G5 -  | A5 - - F5 - - C5 - | D5 - - F5 - - G5 -  | G5 - - - E5 - . . |`,
  marimba: `
    D4+F4  . . A3 . . D4 . | D4+F4 . . A4 D5 F5 D5 A4 | D4+F4 . . Bb3 . . D4 . | C4+F4 . . F4 A4 C5 A4 F4 |
    Bb3+G4 . . D4 . . G4 . | C4+F4 . . A3 .  .  F4 .  | D4+F4 . . Bb3 . . D4 . | C4+E4 . G3 C4 E4 G4 Bb4 G4 |`,
  bass: `
    D3 - - - - . A2 - | D3 - - - . . . . | Bb2 - - -  - . F2  - | F2 - - - .  . .  . |
    G2 - - - - . G2 - | A2 - - - - . A2 - | Bb2 - . D3 - . Bb2 - | C3 - . G2 - . C3 - |`,
  drums: 'F3 . . . . . C4 C4 | F3 . . F3 . . C4 . |',
};

export const ANIMAL_TUNE = compose({
  beatsPerMinute: 124,
  beatsPerBar: 4,
  band: {
    melody: { instrument: WOODEN_FLUTE, level: 0.155, stepsPerBar: 8 },
    marimba: { instrument: MARIMBA, level: 0.1, stepsPerBar: 8 },
    bass: { instrument: PLUCKED_BASS, level: 0.12, stepsPerBar: 8 },
    drums: { instrument: HAND_DRUM, level: 0.14, stepsPerBar: 8 },
    shaker: { instrument: SHAKER, level: 0.07, stepsPerBar: 8 },
  },
  sections: [parade, { ...parade, shaker: 'X x x X x x X x' }, wateringHole],
});
