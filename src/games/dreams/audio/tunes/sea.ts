import { arrange } from '../../../../runtime/audio/chords.ts';
import {
  CELESTA,
  PLUCKED_BASS,
  PLUCKED_STRING,
  SOFT_PAD,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// The yawn is slowed to a glide, and its top note hangs in the air.
const glide = {
  chords: 'C G Am Em F C Dm G',
  melody: `
    E5 - - G5 - -  | D6 - - -  - - | C6 - -  A5 - E5 | G5 - - - - . |
    A5 - - F5 - A5 | G5 - - E5 - C5 | D5 - E5 F5 - A5 | G5 - - - - . |`,
};

// D major after C lifts the tune as a gust would.
const updraught = {
  chords: 'C D C D Em Am F G',
  melody: `
    G4 C5 E5 G5 - -  | F#5 - - D5 - . | C5 E5 G5 C6 - -  | A5 - - F#5 - . |
    G5 -  A5 B5 - G5 | C6  - - E5 - . | F5 -  A5 C6 - A5 | B5 - - -   - . |`,
};

const drifting = {
  chords: 'Am F C G Am F Dm G',
  melody: `
    A5 - - E5 - - | F5 - - C5 - D5 | E5 - - -  - G4 | B4 - - D5 - . |
    C5 - - E5 - - | A4 - - C5 - F5 | F5 - - E5 - D5 | D5 - - -  - . |`,
};

const billows = { harp: "3 4 5 3' 5 4", bass: '1' };

export const SEA_TUNE = compose({
  beatsPerMinute: 60,
  beatsPerBar: 2,
  band: {
    melody: { instrument: WOODEN_FLUTE, level: 0.15, stepsPerBar: 6 },
    harp: { instrument: PLUCKED_STRING, level: 0.08, stepsPerBar: 6 },
    glint: { instrument: CELESTA, level: 0.04, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.03, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.18, stepsPerBar: 1 },
  },
  sections: [
    arrange(glide, billows),
    arrange(updraught, { ...billows, pad: '3+5' }),
    arrange(glide, { ...billows, pad: '4', glint: ". . . 5' 4' 3'" }),
    arrange(drifting, { harp: '3 4 5 - - .', pad: '3+5', bass: '1' }),
  ],
});
