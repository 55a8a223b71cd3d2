import { arrange } from '../../../../runtime/audio/chords.ts';
import { CELESTA, MUSIC_BOX, PLUCKED_BASS, SOFT_PAD } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// The first four notes are P.J.'s yawn: a step out of bed, a long stretch and a sigh. Every tune has it.
const yawn = {
  chords: 'C Am F C Dm G G7 C',
  melody: `
    E5 - G5 - D6 - | C6 - - - -  . | A5 - C6 - A5 - | G5 - - - E5 - |
    D5 - F5 - C6 - | B5 - - - G5 - | D5 - G5 - F5 - | E5 - - - -  . |`,
};

const blanket = {
  chords: 'F G Em Am F C Dm G',
  melody: `
    A5 - - G5 F5 -  | D5 - G5 - B5 - | B5 - -  A5 G5 - | E5 - A5 - C6 - |
    C6 - - -  A5 F5 | E5 - -  - G5 - | F5 - E5 -  D5 - | D5 - -  - -  . |`,
};

// The borrowed F minor is his eyelids drooping.
const asleep = {
  chords: 'F Fm C Am Dm Fm C G',
  melody: `
    C5 - - - A4 - | C5 - - - Ab4 - | G4 - C5 - E5 - | E5 - - - C5 - |
    F5 - - - D5 - | F5 - - - C5  - | E5 - D5 - C5 - | B4 - - - D5 - |`,
};

const rocking = { comb: '. . 4 - 5 -', bass: '1' };
const turning = { comb: '. 3 4 5 4 3', bass: '1' };

export const LULLABY = compose({
  beatsPerMinute: 88,
  beatsPerBar: 3,
  band: {
    melody: { instrument: MUSIC_BOX, level: 0.2, stepsPerBar: 6 },
    comb: { instrument: CELESTA, level: 0.055, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.028, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.16, stepsPerBar: 1 },
  },
  sections: [
    arrange(yawn, rocking),
    arrange(blanket, turning),
    arrange(yawn, { ...turning, pad: '3+5' }),
    arrange(asleep, { ...rocking, pad: '3+5' }),
  ],
});
