import { arrange } from '../../../../../runtime/audio/chords.ts';
import { HAND_DRUM, SHAKER } from '../../../../../runtime/audio/drums.ts';
import { MARIMBA, PLUCKED_BASS, WOODEN_FLUTE } from '../../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../../runtime/audio/tune.ts';

// F major, like the land's own tune, but at a scamper. A section lasts about as long as a part.

const tease = {
  chords: 'F F Bb C F Dm C F',
  melody: `
    F5 . C5 . F5 G5 A5 - | A5 G5 F5 . C5 - . . | D5 . Bb4 . D5 F5 Bb5 - | G5 F5 E5 . C5 - . . |
    F5 . C5 . F5 G5 A5 - | A5 G5 F5 . D5 - F5 - | E5 - G5 - C5 D5 E5 -  | F5 - - . F4 - . .   |`,
};

const skittles = {
  chords: 'Dm Dm Bb F Gm Dm Bb C',
  melody: `
    A5 - - F5 - - D5 - | A4 - D5 - F5 - . . | Bb5 - - F5 - - D5 - | C5 - F5 - A5 - . . |
    G5 - - D5 - - Bb4 - | A4 - D5 - F5 - A5 - | Bb5 - F5 - D5 - F5 - | G5 - - - E5 - C5 - |`,
};

const bigSwing = {
  chords: 'Bb F C F Bb F C F',
  melody: `
    Bb4 - D5 F5 Bb5 - - - | A5 - F5 C5 A4 - - - | G4 - C5 E5 G5 - - - | A5 - G5 A5 F5 - - - |
    Bb4 - D5 F5 Bb5 - - - | A5 - F5 A5 C6 - - - | G5 - E5 - C5 - E5 G5 | F5 - - - - - . .   |`,
};

const drums = 'F3 . C4 F3 . C4 F3 C4';

export const MONKEY_TUNE = compose({
  beatsPerMinute: 124,
  beatsPerBar: 4,
  band: {
    melody: { instrument: WOODEN_FLUTE, level: 0.155, stepsPerBar: 8 },
    marimba: { instrument: MARIMBA, level: 0.085, stepsPerBar: 8 },
    bass: { instrument: PLUCKED_BASS, level: 0.115, stepsPerBar: 8 },
    drums: { instrument: HAND_DRUM, level: 0.12, stepsPerBar: 8 },
    shaker: { instrument: SHAKER, level: 0.07, stepsPerBar: 8 },
  },
  sections: [
    { ...arrange(tease, { marimba: '. 3 . 5 . 4 . 5', bass: '1 - . 2 1 - 2 .' }), drums },
    { ...arrange(skittles, { marimba: '5 . . 4 . . 3 .', bass: '1 - . 1 - . 2 -' }), drums },
    {
      ...arrange(bigSwing, { marimba: "3 4 5 3' 5 4 3 .", bass: '1 - 2 . 1 - 2 .' }),
      drums,
      shaker: 'X x X x X x X x',
    },
  ],
});
