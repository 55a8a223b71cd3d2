import { arrange } from '../../../../../runtime/audio/chords.ts';
import { CLAP, KICK, SHAKER } from '../../../../../runtime/audio/drums.ts';
import { CLAVINET, SLAP_BASS, SOFT_BRASS } from '../../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../../runtime/audio/tune.ts';
import { BEAT } from './beat.ts';

// E minor, like the land's own tune. Each section begins with one of the DJ's parts.

const callAndAnswer = {
  chords: 'Em Em C D Em Em C Bm',
  melody: `
    E5 - G5 - B5 - . . | B5 . G5 . E5 - . . | E5 - G5 - C6 - . . | A5 . F#5 . D5 - . . |
    B4 - E5 - G5 - . . | G5 . E5 . B4 - . . | C5 - E5 - G5 - E5 - | F#5 - D5 - B4 - . . |`,
};

const scratch = {
  chords: 'Am Em Am Em C D Bm',
  melody: `
    A5 A5 . E5 A5 - E5 . | G5 G5 . E5 B4 - . . | A5 A5 . E5 C6 - A5 . | B5 B5 . G5 E5 - . . |
    E5 E5 . G5 E5 - C5 . | F#5 F#5 . A5 F#5 - D5 . | B4 B4 D5 D5 F#5 F#5 B5 - |`,
};

const drop = {
  chords: 'C D Em Em C D Bm D Em',
  melody: `
    G5 - - E5 - - G5 - | A5 - - F#5 - - A5 - | B5 - - G5 B5 - E5 - | G5 - E5 G5 B5 - . . |
    C6 - - G5 - - E5 - | A5 - - F#5 A5 - D5 - | F#5 - - D5 F#5 - B4 - | D5 - F#5 - A5 - F#5 - | E5 - - - - - . . |`,
};

const kick = 'X X X X';
const clap = '. X . X';

export const MIX_TUNE = compose({
  beatsPerMinute: 60 / BEAT,
  beatsPerBar: 4,
  band: {
    melody: { instrument: SOFT_BRASS, level: 0.175, stepsPerBar: 8 },
    clavinet: { instrument: CLAVINET, level: 0.06, stepsPerBar: 8 },
    bass: { instrument: SLAP_BASS, level: 0.12, stepsPerBar: 8 },
    kick: { instrument: KICK, level: 0.2, stepsPerBar: 4 },
    clap: { instrument: CLAP, level: 0.22, stepsPerBar: 4 },
    shaker: { instrument: SHAKER, level: 0.09, stepsPerBar: 8 },
  },
  sections: [
    { ...arrange(callAndAnswer, { clavinet: '. 4 . 5 . 4 . 3', bass: "1 . 1' . 1 . 2 ." }), kick },
    { ...arrange(scratch, { clavinet: '. . 5 . . 4 . 3', bass: "1 1 . 1' 1 . 2 1" }), kick, clap },
    {
      ...arrange(drop, { clavinet: "3 4 5 3' 3 4 5 3'", bass: "1 1' 1 1' 1 1' 1 1'" }),
      kick,
      clap,
      shaker: 'x X x X x X x X',
    },
  ],
});
