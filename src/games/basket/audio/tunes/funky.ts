import { CLAP, KICK, SHAKER } from '../../../../runtime/audio/drums.ts';
import { CLAVINET, SLAP_BASS, SOFT_BRASS, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// E minor, with the bright C sharp that funk borrows, and four kicks to the bar.

const strut = {
  melody: `
    E5 - . E5 . . G5 - E5  - D5 -   B4 - .  . | C#5 - . E5 - - A4 - -   - . . . . B4 D5 |
    E5 - . E5 . . G5 - E5  - D5 -   B4 - .  . | A5  - . G5 - - E5 - -   - - - . . B4 D5 |
    E5 - . E5 . . G5 - B5  - A5 -   G5 - .  . | A5  - . G5 - - E5 - C#5 - - - . . .  .  |
    G5 - . G5 - - E5 - F#5 - .  F#5 -  - D5 - | E5  - - -  - - .  . .   . . . . . .  .  |`,
  clavinet: `
    . . D4+G4 . . D4+G4 . . . . D4+G4  . . . . . | . . C#4+G4 . . C#4+G4 . . . . C#4+G4 . C#4+G4 . . . |
    . . D4+G4 . . D4+G4 . . . . D4+G4  . . . . . | . . C#4+G4 . . C#4+G4 . . . . C#4+G4 . C#4+G4 . . . |
    . . D4+G4 . . D4+G4 . . . . D4+G4  . . . . . | . . C#4+G4 . . C#4+G4 . . . . C#4+G4 . C#4+G4 . . . |
    . . E4+G4 . . E4+G4 . . . . F#4+A4 . . . . . | . . D4+G4  . . . . . E4+B4 . E4+B4 D4+A4 . D4+G4 . . |`,
  bass: `
    E2 - . E3 . . E2 . . E2 E3 . G2 - G#2 - | A2 - . A3 . . A2 . . A2 A3 . G2 - D2 - |
    E2 - . E3 . . E2 . . E2 E3 . G2 - G#2 - | A2 - . A3 . . A2 . . A2 A3 . G2 - D2 - |
    E2 - . E3 . . E2 . . E2 E3 . G2 - G#2 - | A2 - . A3 . . A2 . . A2 A3 . A2 - B2 - |
    C3 - . C2 . . C3 . D3 - .  D2 . . D3  . | E2 - . E3 . . E2 . G2 - A2 B2 . D3 B2 . |`,
  kick: 'X X X X',
  shaker: '. . X . . . X . . . X . . . X x',
};

// The chorus spreads its arms: long notes over a disco octave bass.
const glitterBall = {
  melody: `
    G5  - - -  - - E5 - -  - G5  - B5 - - - | A5 - - -   - - F#5 - -   - -  - .   . .  .  |
    F#5 - - -  - - D5 - -  - F#5 - A5 - - - | G5 - - -   - - E5  - -   - -  - .   . .  .  |
    C5  - - E5 - - A5 - -  - G5  - E5 - - - | D5 - - F#5 - - B5  - -   - A5 - F#5 - -  -  |
    G5  - - -  E5 - - - G5 - -   - A5 - - - | B5 - . B5  . . F#5 - D#5 - .  . .   . B4 D5 |`,
  pad: 'E4+G4 | F#4+A4 | D4+F#4 | E4+G4 | C4+E4 | D4+F#4 | E4+G4 | B3+F#4 |',
  bass: `
    C2 - C3 . C2 - C3 . C2 - C3 . C2 - C3 C3 | D2 - D3 . D2 - D3 . D2 - D3 . D2 - D3 D3 |
    B1 - B2 . B1 - B2 . B1 - B2 . B1 - B2 B2 | E2 - E3 . E2 - E3 . E2 - E3 . E2 - E3 E3 |
    A1 - A2 . A1 - A2 . A1 - A2 . A1 - A2 A2 | B1 - B2 . B1 - B2 . B1 - B2 . B1 - B2 B2 |
    C2 - C3 . C2 - C3 . C2 - C3 . C2 - C3 C3 | B1 - . B2 . . B1 . B2 - A2 - F#2 - . . |`,
  kick: strut.kick,
  clap: '. X . X',
  shaker: 'x . X . x . X . x . X . x . X x',
};

export const FUNKY_TUNE = compose({
  beatsPerMinute: 112,
  beatsPerBar: 4,
  band: {
    melody: { instrument: SOFT_BRASS, level: 0.175, stepsPerBar: 16 },
    clavinet: { instrument: CLAVINET, level: 0.07, stepsPerBar: 16 },
    pad: { instrument: SOFT_PAD, level: 0.025, stepsPerBar: 1 },
    bass: { instrument: SLAP_BASS, level: 0.12, stepsPerBar: 16 },
    kick: { instrument: KICK, level: 0.19, stepsPerBar: 4 },
    clap: { instrument: CLAP, level: 0.22, stepsPerBar: 4 },
    shaker: { instrument: SHAKER, level: 0.09, stepsPerBar: 16 },
  },
  sections: [strut, { ...strut, clap: glitterBall.clap }, glitterBall],
});
