import { arrange } from '../../../../runtime/audio/chords.ts';
import { SHAKER } from '../../../../runtime/audio/drums.ts';
import {
  CELESTA,
  MARIMBA,
  PLUCKED_BASS,
  SOFT_PAD,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';

// A duet, in skipping time. The flute is P.J., and the celesta is his sister, who copies his yawn.
const copycat = {
  chords: 'C C F F Dm G G7 C',
  melody: `
    E5 - G5 D6 - C6 | G5 - . . . . | F5 - A5 D6 - C6 | A5 - . . . . |
    F5 - A5 F5 - D5 | G5 - . . . . | B5 - A5 G5 - D5 | C5 - - - - . |`,
  answer: `
    .  . . . . . | . E5 G5 D6 - C6 | A5 - .  .  . .  | .  F5 A5 D6 - C6 |
    A5 - . . . . | . D5 G5 B5 - G5 | G5 - F5 D5 - B4 | E5 -  G5 C6 - .  |`,
};

// Half a bar each, until she catches him.
const tag = {
  chords: 'Am Em F C Dm Am D G',
  melody: `
    A5 G5 E5 - . . | G5 E5 B4 - . . | A4 C5  F5 - .   .  | E5 G5 C6 - . . |
    A5 F5 D5 - . . | E5 C5 A4 - . . | D5 F#5 A5 - F#5 A5 | G5 -  -  - - . |`,
  answer: `
    . . . C6 B5 A5 | . . . B5 G5 E5 | .   .  .  F5 A5 C6 | .  . . G5 C6 E6 |
    . . . D6 A5 F5 | . . . A5 E5 C5 | F#5 A5 D6 -  A5 C6 | B5 - - D6 -  .  |`,
};

// Now she goes first.
const herTurn = {
  chords: copycat.chords,
  melody: `
    C5 - - . . . | E5 - G5 D6 - C6 | A5 - - .  . .  | F5 - A5 D6 - C6 |
    A5 - - . . . | D5 - G5 B5 - G5 | G5 - F5 D5 - B4 | C5 - -  -  - .  |`,
  answer: `
    E5 - G5 D6 - C6 | G5 - . . . . | F5 - A5 D6 - C6 | A5 -  .  .  . . |
    F5 - A5 F5 - D5 | G5 - . . . . | B5 - A5 G5 - D5 | E5 G5 C6 E6 - . |`,
};

// One goes up as the other comes down.
const seeSaw = {
  chords: 'F C Dm Am F C Dm G',
  melody: `
    A4 - C5 F5 - - | G5 - E5 C5 - - | D5 - F5 A5 - - | A5 - E5 C5 - - |
    C5 - F5 A5 - - | C6 - G5 E5 - - | F5 - E5 D5 - - | D5 - -  -  - . |`,
  answer: `
    C6 - A5 F5 - . | C5 - E5 G5 - . | A5 - F5 D5 - . | C5 - E5 A5 -  .  |
    A5 - F5 C5 - . | E5 - G5 C6 - . | A5 - G5 F5 - . | .  . G5 B5 A5 G5 |`,
};

const swings = {
  chords: 'F G Em Am Dm C Gsus G',
  melody: `
    F5 - - - - E5 | D5 - - G5 - - | G5 - - - - E5 | C5 - - E5 - - |
    F5 - - A5 - - | G5 - - E5 - - | D5 - - C5 - - | B4 - - D5 - . |`,
  answer: `
    A5 - - C6 - G5 | B5 - - D6 - - | B5 - - E6 - B5 | A5 - - C6 -  -  |
    A5 - - D6 - -  | E6 - - C6 - - | G5 - - -  - -  | G5 - - B5 A5 G5 |`,
};

const skipping = { marimba: '. . 3+5 . . 4+5', bass: '1 2' };
const running = { ...skipping, shaker: 'X . x X . x' };

function duet(section: typeof copycat, backing: Record<string, string>): Record<string, string> {
  return { ...arrange(section, backing), answer: section.answer };
}

export const PLAYGROUND_TUNE = compose({
  beatsPerMinute: 92,
  beatsPerBar: 2,
  band: {
    melody: { instrument: WOODEN_FLUTE, level: 0.135, stepsPerBar: 6 },
    answer: { instrument: CELESTA, level: 0.088, stepsPerBar: 6 },
    marimba: { instrument: MARIMBA, level: 0.038, stepsPerBar: 6 },
    pad: { instrument: SOFT_PAD, level: 0.021, stepsPerBar: 1 },
    bass: { instrument: PLUCKED_BASS, level: 0.11, stepsPerBar: 2 },
    shaker: { instrument: SHAKER, level: 0.026, stepsPerBar: 6 },
  },
  sections: [
    duet(copycat, skipping),
    duet(tag, running),
    duet(herTurn, running),
    duet(seeSaw, skipping),
    // Side by side at last.
    duet(swings, { pad: '3+5', bass: '1 -' }),
  ],
});
