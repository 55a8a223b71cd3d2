import { arrange } from '../../../../runtime/audio/chords.ts';
import { PLUCKED_BASS, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';
import { DROPLET, KALIMBA, NYLON_GUITAR } from '../instruments.ts';

// It sets out in A minor and comes home to C major: rain is good news in a garden.
const patter = {
  chords: 'Am F C G Am F G C',
  melody: `
    E5 . E5 A5 . E5 C5 . | C5 . C5 F5 . C5 A4 . | G4 . C5 D5 E5 . G5 . | D5 - - . B4 - - . |
    E5 . E5 A5 . G5 E5 . | F5 . A5 G5 . F5 C5 . | D5 . B4 G4 .  B4 D5 . | C5 - - - .  . . . |`,
};

const rainbow = {
  chords: 'F G Em Am Dm G C Em',
  melody: `
    A5 - - G5 A5 - C6 - | B5 - - A5 G5 - D5 - | G5 - -  E5 G5 - B5 -  | A5 - - G5 E5 - . . |
    F5 - - E5 F5 - A5 - | G5 - - F5 D5 - B4 - | C5 - E5 -  G5 - E5 D5 | E5 - - -  B4 - . . |`,
};

const puddles = {
  chords: 'Dm Am Dm Am F C Dm Em',
  melody: `
    D5 . . A4 D5 . F5 . | E5 . . C5 A4 - . . | D5 . .  A4 D5 . A5 . | E5 . . G5 E5 - .  . |
    A4 . . C5 F5 . A5 . | G5 . . E5 C5 - . . | F5 . E5 .  D5 . A4 . | B4 - - -  G4 - B4 . |`,
};

const mist = { pad: '3+5', bass: '1' };

export const RAIN_TUNE = compose({
  beatsPerMinute: 84,
  beatsPerBar: 4,
  band: {
    melody: { instrument: KALIMBA, level: 0.2, stepsPerBar: 8 },
    drops: { instrument: DROPLET, level: 0.06, stepsPerBar: 8 },
    guitar: { instrument: NYLON_GUITAR, level: 0.075, stepsPerBar: 8 },
    pad: { instrument: SOFT_PAD, level: 0.032, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.18, stepsPerBar: 1 },
  },
  sections: [
    arrange(patter, { ...mist, drops: ". 4'' . . 3'' . . 5''" }),
    arrange(rainbow, { ...mist, guitar: '. 3 4 5 . 4 5 4' }),
    arrange(patter, { ...mist, drops: ". 5'' . . 4'' . . 3''", guitar: '3 - - 4 - - 5 -' }),
    // The mist lifts, and only the drips are left.
    arrange(puddles, { bass: '1', guitar: '3+5 - - - . . . .', drops: ". 3'' 4'' . . 5' . 4''" }),
  ],
});
