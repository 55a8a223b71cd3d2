import { arrange } from '../../../../runtime/audio/chords.ts';
import { MUSIC_BOX, PLUCKED_BASS } from '../../../../runtime/audio/instruments.ts';
import { compose } from '../../../../runtime/audio/tune.ts';
import { NYLON_GUITAR, OCARINA } from '../instruments.ts';

const doorbell = {
  chords: 'C Am Dm G7 C F G7 C',
  melody: `
    E5 G5 C6 - G5 - | A5 -  E5 - .  . | D5 F5 A5 - F5 - | G5 - D5 - . . |
    E5 G5 C6 - G5 - | A5 G5 F5 - A5 - | G5 F5 D5 - B4 - | C5 - -  - . . |`,
};

const browsing = {
  chords: 'F C G7 C F C Dm G7',
  melody: `
    A5 - - - C6 A5 | G5 - - - E5 - | D5 E5 F5 - D5 - | E5 -  G5 - C5 - |
    F5 - - - A5 F5 | E5 - - - C5 - | D5 -  F5 - A5 - | B5 A5 G5 - F5 - |`,
};

const oomPahPah = { guitar: '. 3+4+5 4+5', bass: '1 - .' };
const strolling = { guitar: '3 4 5', bass: '1 - -' };
const humming = { ...oomPahPah, hum: "3'" };

export const SHOP_TUNE = compose({
  beatsPerMinute: 126,
  beatsPerBar: 3,
  band: {
    melody: { instrument: MUSIC_BOX, level: 0.15, stepsPerBar: 6 },
    hum: { instrument: OCARINA, level: 0.03, stepsPerBar: 1 },
    guitar: { instrument: NYLON_GUITAR, level: 0.06, stepsPerBar: 3 },
    bass: { instrument: PLUCKED_BASS, level: 0.16, stepsPerBar: 3 },
  },
  sections: [
    arrange(doorbell, oomPahPah),
    arrange(browsing, strolling),
    arrange(doorbell, humming),
    arrange(browsing, { ...strolling, hum: "4'" }),
  ],
});
