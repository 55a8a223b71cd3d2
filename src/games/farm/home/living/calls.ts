import { WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { Instrument } from '../../../../runtime/audio/instrument.ts';
import { after, loose, phrase, together } from '../../../../runtime/audio/phrase.ts';
import { throat } from '../../audio/calls.ts';
import { DROPLET, KALIMBA, OCARINA } from '../../audio/instruments.ts';
import type { Animal } from '../rules/animals.ts';

const CROAK = throat(500, 1300, 0.12, { vibrato: { semitones: 2.5, hertz: 28 } });
const YIP = throat(3000, 900, 0.12, { bend: { semitones: -6, seconds: 0.05 } });
const YAWN = throat(1100, 380, 0.8, { attack: 0.15, bend: { semitones: 5, seconds: 0.7 } });
const WHIRR = throat(900, 1600, 0.4, { attack: 0.06, vibrato: { semitones: 1, hertz: 34 } });
const MEEP = throat(1000, 2200, 0.2, { attack: 0.05, vibrato: { semitones: 0.4, hertz: 7 } });
const SQUEAK: Instrument = {
  ...OCARINA,
  attack: 0.01,
  release: 0.06,
  bend: { semitones: -5, seconds: 0.07 },
};
const HOOT: Instrument = { ...OCARINA, bend: { semitones: 1.5, seconds: 0.2 } };

/** What each animal says when it is tapped, and when it comes. */
export const ANIMAL_CALLS: Record<Animal, Effect> = {
  ladybird: phrase(KALIMBA, 0.24, 0.06, 'C6 D6 E6 G6 A6 . G6'),
  frog: loose(phrase(CROAK, 0.27, 0.11, 'G2 C3 . . G2 C3')),
  mouse: loose(phrase(SQUEAK, 0.24, 0.08, 'A6 . A6 . C7')),
  tortoise: loose(phrase(YAWN, 0.25, 0.85, 'A2')),
  goldfinch: loose(phrase(DROPLET, 0.26, 0.055, 'A6 E6 A6 E6 . C7 A6 G6 C7')),
  squirrel: loose(
    together(
      phrase(WOOD_BLOCK, 0.28, 0.06, 'G4 G4 G4 G4 G4'),
      after(0.36, phrase(SQUEAK, 0.24, 0.09, 'E6 G6')),
    ),
  ),
  fox: loose(phrase(YIP, 0.25, 0.1, 'E5 . E5 . A5')),
  hummingbird: loose(
    together(phrase(WHIRR, 0.21, 0.45, 'C4'), after(0.35, phrase(DROPLET, 0.24, 0.07, 'G6 C7'))),
  ),
  owl: loose(phrase(HOOT, 0.26, 0.15, 'A4 . . G4 - - -')),
  deer: loose(phrase(MEEP, 0.22, 0.16, 'A4 . C5 -')),
};
