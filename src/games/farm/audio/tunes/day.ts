import { arrange } from '../../../../runtime/audio/chords.ts';
import { SHAKER } from '../../../../runtime/audio/drums.ts';
import { PLUCKED_BASS } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';
import { KALIMBA, NYLON_GUITAR, OCARINA } from '../instruments.ts';

// The first four notes sing "Let's grow, grow, grow!"
const grow = {
  chords: 'C Em F G C Am G7 C',
  melody: `
    . . . G4 C5 - E5 - | G5 - - - - . E5 G5 | A5 - G5 F5 C5 - F5 - | D5 - - - - - . . |
    . . . G4 C5 - E5 - | A5 - - - - . G5 E5 | D5 - F5 -  E5 - D5 - | C5 - - - - - . . |`,
};

// Two steps down the garden path, and a climb back.
const path = {
  chords: 'F C Dm Am F C Dm G',
  melody: `
    A5 - -  G5 F5 - A5 -  | G5 - E5 - C5 - -  . | F5 - -  E5 D5 - F5 - | E5 - C5 - A4 - - . |
    A4 - C5 -  F5 - G5 A5 | G5 - -  - E5 - C5 - | D5 - E5 F5 A5 - F5 - | G5 - -  - D5 - . . |`,
};

// Long, low notes rest the ear before the loop.
const shade = {
  chords: 'Am Em F C Dm Am F G',
  melody: `
    C5 - - - E5 - - - | B4 - - - -  - G4 - | A4 - -  - C5 - D5 - | E5 - - - -  - . . |
    F5 - - - D5 - - - | E5 - - - C5 - B4 - | A4 - C5 - F5 - E5 - | D5 - - - B4 - . . |`,
};

const strolling = { guitar: '. 3 4+5 - . 3 4+5 3', bass: '1 2' };
const shaker = '. . X x . . X .';

export const DAY_TUNE = compose({
  beatsPerMinute: 92,
  beatsPerBar: 4,
  band: {
    melody: { instrument: OCARINA, level: 0.12, stepsPerBar: 8 },
    kalimba: { instrument: KALIMBA, level: 0.06, stepsPerBar: 8 },
    guitar: { instrument: NYLON_GUITAR, level: 0.09, stepsPerBar: 8 },
    bass: { instrument: PLUCKED_BASS, level: 0.18, stepsPerBar: 2 },
    shaker: { instrument: SHAKER, level: 0.035, stepsPerBar: 8 },
  },
  sections: [
    arrange(grow, strolling),
    arrange(path, { guitar: '3 4 5 4 3 4 5 4', bass: '1 2', shaker }),
    arrange(grow, { ...strolling, kalimba: ". . 5' . . 4' . 3'", shaker }),
    arrange(shade, { guitar: "3 4 5 3' - - 5 -", bass: '1 -' }),
  ],
});
