import { arrange } from '../../../../runtime/audio/chords.ts';
import {
  CELESTA,
  MARIMBA,
  PLUCKED_BASS,
  SOFT_PAD,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// A waltz on tiptoe. D major in A minor is the lamp in the dark.
const tiptoe = {
  chords: 'Am D Am Em F C Dm E',
  melody: `
    E5 - G5 - D6 C6 | A5 - - - F#5 . | E5 - A5 - C6 E6 | B5 - -   - -  . |
    C6 - A5 - F5 A5 | G5 - - - E5  . | D5 - F5 - A5 D5 | E5 - G#5 - B5 . |`,
};

const homeward = {
  chords: 'Am D Am Em F Dm E Am',
  melody: `
    E5 - G5 - D6 C6 | D6 - -  - A5 .  | C6 - B5  - A5 C6 | B5 - - - G5 . |
    A5 - C6 - A5 F5 | D5 - F5 - A5 F5 | E5 - G#5 - B5 -  | A5 - - - -  . |`,
};

// The trees part, and the tune opens into the major as a flower does.
const clearing = {
  chords: 'F G C Am F Fm C E',
  melody: `
    A4 C5 F5 - A5 - | B5  - - - G5 - | G4 C5 E5 - G5 - | C6 - - - A5  - |
    A5 -  C6 - D6 - | C6  - - - Ab5 - | G5 - E5 - C5 E5 | B4 - - - G#4 . |`,
};

const steps = { bass: '1 - .', paws: '. 3+4 4+5' };

export const WOODS_TUNE = compose({
  beatsPerMinute: 112,
  beatsPerBar: 3,
  band: {
    melody: { instrument: CELESTA, level: 0.15, stepsPerBar: 6 },
    paws: { instrument: MARIMBA, level: 0.058, stepsPerBar: 3 },
    owl: { instrument: WOODEN_FLUTE, level: 0.058, stepsPerBar: 3 },
    fireflies: { instrument: MARIMBA, level: 0.052, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.035, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.195, stepsPerBar: 3 },
  },
  sections: [
    arrange(tiptoe, steps),
    arrange(homeward, { ...steps, owl: '5 - 4' }),
    arrange(tiptoe, { bass: '1 - 2', pad: '4', fireflies: ". . . 5' . 3''" }),
    arrange(clearing, { bass: '1 - 2', pad: '3+5', fireflies: ". 4' . 5' . 3''" }),
  ],
});
