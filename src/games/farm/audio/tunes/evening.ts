import { arrange } from '../../../../runtime/audio/chords.ts';
import { CELESTA, PLUCKED_BASS, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';
import { NYLON_GUITAR, OCARINA } from '../instruments.ts';

// A slow six-eight, rocking like a cradle.
const cradle = {
  chords: 'C Am F C F C G C',
  melody: `
    E5 - G5 E5 - C5 | E5 - -  C5 - -  | A4 - C5 F5 - A4 | G4 - - - - . |
    A4 - C5 F5 - A5 | G5 - E5 C5 - E5 | D5 - -  G4 - B4 | C5 - - - - . |`,
};

const moonrise = {
  chords: 'Am Em F C Dm Am Dm G',
  melody: `
    A5 - - E5 - A5 | G5 - -  E5 - -  | F5 - G5 A5 - F5 | E5 - - G5 - . |
    F5 - - D5 - F5 | E5 - D5 C5 - A4 | D5 - E5 F5 - A4 | B4 - - D5 - . |`,
};

// Falling pairs of notes, like yawns.
const drowsing = {
  chords: 'F G Em Am F Dm Gsus G',
  melody: `
    C5 - - A4 - - | D5 - - B4 - -  | E5 - - G5 - E5 | C5 - B4 A4 - . |
    F5 - - C5 - - | A4 - - D5 - F5 | G5 - - D5 - C5 | B4 - -  G4 - . |`,
};

const rocking = { guitar: '. 3 4 5 4 3', bass: '1' };

export const EVENING_TUNE = compose({
  beatsPerMinute: 46,
  beatsPerBar: 2,
  band: {
    melody: { instrument: CELESTA, level: 0.19, stepsPerBar: 6 },
    hum: { instrument: OCARINA, level: 0.042, stepsPerBar: 2 },
    guitar: { instrument: NYLON_GUITAR, level: 0.08, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.03, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.18, stepsPerBar: 1 },
  },
  sections: [
    arrange(cradle, rocking),
    arrange(moonrise, { ...rocking, pad: '3+5' }),
    arrange(cradle, { ...rocking, hum: '5 4' }),
    arrange(drowsing, { guitar: '. 3 5 . . 4', pad: '4+5', bass: '1' }),
  ],
});
