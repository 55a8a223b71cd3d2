import { arrange } from '../../../../runtime/audio/chords.ts';
import { CLAP, KICK } from '../../../../runtime/audio/drums.ts';
import { CLAVINET, MARIMBA, PLUCKED_BASS, WOODEN_FLUTE } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// The yawn in the minor, on tiptoe, stopping to listen.
const tiptoe = {
  chords: 'Am Am Dm E Am F E Am',
  melody: `
    C5 . E5 . B5 . A5 . | E5 D#5 E5 . A4 . . . | D5 . F5 . A5 .  F5 .  | E5 D#5 E5 . B4 . . . |
    C5 . E5 . B5 . A5 . | A5 G#5 A5 . F5 . . . | E5 . D5 . B4 . G#4 .  | A4 .   E5 . A4 . . . |`,
};

// The toys take heart, and sound their bugle.
const parade = {
  chords: 'C G G7 C F C Dm E',
  melody: `
    G4 . C5 C5 E5 . C5 . | D5 . G5 G5 G5 - - . | D5 . F5 F5 D5 . B4 . | C5 . E5 E5 G5  - - . |
    A5 . A5 A5 C6 . A5 . | G5 . G5 G5 E5 . C5 . | D5 . F5 A5 F5 . D5 . | E5 . B4 .  G#5 - - . |`,
};

const hiding = {
  chords: 'Dm Am E Am Dm Am F E',
  melody: `
    F5 . . . D5 . . A4 | C5 . . . A4 . . . | B4 . .  . E5 . . D5 | C5 . E5 . A5 . . . |
    A5 . . . F5 . . D5 | E5 . . . C5 . . . | A4 . C5 . F5 . . .  | E5 . D5 . B4 . . . |`,
};

const creeping = { toy: '. . 3+4+5 . . . 3+4+5 .', bass: '1 . . . 2 . . .' };
const marching = { ...creeping, kick: 'X x', drums: '. . X . . x X x' };

export const TOYS_TUNE = compose({
  beatsPerMinute: 138,
  beatsPerBar: 4,
  band: {
    melody: { instrument: MARIMBA, level: 0.245, stepsPerBar: 8 },
    fife: { instrument: WOODEN_FLUTE, level: 0.05, stepsPerBar: 4 },
    toy: { instrument: CLAVINET, level: 0.05, stepsPerBar: 8 },
    bass: { instrument: PLUCKED_BASS, level: 0.21, stepsPerBar: 8 },
    kick: { instrument: KICK, level: 0.12, stepsPerBar: 2 },
    drums: { instrument: CLAP, level: 0.08, stepsPerBar: 8 },
  },
  sections: [
    arrange(tiptoe, creeping),
    arrange(parade, marching),
    arrange(tiptoe, { ...marching, fife: ". 3' . 4'" }),
    arrange(hiding, { fife: '5 - - -', bass: '1 - - - - - 2 .', drums: '. . . . . . x x' }),
  ],
});
