import { arrange } from '../../../../runtime/audio/chords.ts';
import { SHAKER } from '../../../../runtime/audio/drums.ts';
import { CELESTA, PLUCKED_BASS, WOODEN_FLUTE } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';
import { NYLON_GUITAR } from '../../audio/instruments.ts';

// A slow waltz. It opens with the day's "grow, grow, grow" turned round, coming down the path to the door.
const gate = {
  chords: 'C Am F C Dm Am G G',
  melody: `
    G5 - - E5 C5 - | E5 - - - A4 - | A4 - C5 - F5 - | E5 - - - - . |
    F5 - - E5 D5 - | E5 - C5 - A4 - | B4 - D5 - E5 - | D5 - - - - . |`,
};

const door = {
  chords: 'C Am F C Dm G C C',
  melody: `
    G5 - - E5 C5 - | E5 - - - A5 - | A5 - - G5 F5 - | G5 - - - E5 - |
    F5 - A5 - F5 - | D5 - - E5 D5 - | C5 - E5 - D5 - | C5 - - - - . |`,
};

// Round and round, like the carousel.
const dance = {
  chords: 'F C G Am F C Dm G',
  melody: `
    A5 - F5 A5 C6 - | G5 - E5 G5 C6 - | B5 - A5 G5 D5 - | E5 - - - - . |
    A5 - F5 A5 C6 - | G5 - E5 - C5 - | D5 E5 F5 - A5 - | G5 - - - - . |`,
};

// Under the trees.
const doze = {
  chords: 'Am Em F C Dm Am Dm G',
  melody: `
    E5 - - - C5 - | B4 - - - G4 - | A4 - - - C5 - | G4 - - - - . |
    A4 - - - D5 - | C5 - - - E5 - | F5 - - - D5 - | B4 - - - D5 - |`,
};

const waltzing = { guitar: '. . 3+5 - 4+5 -', bass: '1' };

export const HOME_TUNE = compose({
  beatsPerMinute: 108,
  beatsPerBar: 3,
  band: {
    melody: { instrument: WOODEN_FLUTE, level: 0.15, stepsPerBar: 6 },
    bells: { instrument: CELESTA, level: 0.04, stepsPerBar: 6 },
    guitar: { instrument: NYLON_GUITAR, level: 0.085, stepsPerBar: 6 },
    bass: { instrument: PLUCKED_BASS, level: 0.18, stepsPerBar: 1 },
    shaker: { instrument: SHAKER, level: 0.03, stepsPerBar: 6 },
  },
  sections: [
    arrange(gate, waltzing),
    arrange(door, { ...waltzing, bells: ". . . 5' 4' 3'" }),
    arrange(dance, { ...waltzing, shaker: '. . X x X .' }),
    arrange(door, { ...waltzing, bells: ". . 3' 4' 5' .", shaker: '. . X . x .' }),
    arrange(doze, { guitar: "3 4 5 3' 5 4", bass: '1' }),
  ],
});
