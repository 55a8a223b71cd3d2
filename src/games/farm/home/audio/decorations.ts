import { HAND_DRUM, SHAKER, WOOD_BLOCK } from '../../../../runtime/audio/drums.ts';
import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { Instrument } from '../../../../runtime/audio/instrument.ts';
import {
  CELESTA,
  MARIMBA,
  MUSIC_BOX,
  SOFT_BRASS,
  WOODEN_FLUTE,
} from '../../../../runtime/audio/instruments.ts';
import { after, loose, phrase, together } from '../../../../runtime/audio/phrase.ts';
import { CALLS, throat } from '../../audio/calls.ts';
import { DROPLET, KALIMBA, NYLON_GUITAR, OCARINA, SOIL, WATER, WIND_CHIME } from '../../audio/instruments.ts';
import type { Decoration } from '../rules/goods.ts';

const CLUCK = throat(2200, 700, 0.07, { attack: 0.008, bend: { semitones: -4, seconds: 0.04 } });
const CAW = throat(1800, 1000, 0.2, { vibrato: { semitones: 1.2, hertz: 40 } });
const BOING: Instrument = { ...KALIMBA, release: 0.3, bend: { semitones: -12, seconds: 0.12 } };
const WHEE: Instrument = { ...OCARINA, bend: { semitones: -12, seconds: 0.5 } };

const RUSTLE = phrase(SHAKER, 0.16, 0.07, 'X x X x x');
const SPLASH = phrase(WATER, 0.26, 0.25, 'X');
const breeze = (seconds: number) => phrase(WATER, 0.16, seconds, 'X');
/** Something lands as its picture does, and bounces. */
const landing = (instrument: Instrument, notes: string) => after(0.6, phrase(instrument, 0.4, 0.155, notes));

/** What each says when it is tapped, in time with what it does. */
export const DECORATION_SOUNDS: Record<Decoration, Effect> = {
  stones: phrase(MARIMBA, 0.3, 0.18, 'C5 E5 G5'),
  pinwheel: together(breeze(0.6), phrase(WOOD_BLOCK, 0.3, 0.05, 'A5 G5 A5 G5 A5 G5 . A5 . G5 . . A5')),
  toadstools: phrase(BOING, 0.26, 0.22, 'G4 C4 E5'),
  lantern: together(phrase(WOOD_BLOCK, 0.2, 0.1, 'G5'), phrase(CELESTA, 0.17, 0.12, '. E5 A5 C6+E6 - - -')),
  hens: loose(
    together(phrase(CLUCK, 0.3, 0.085, 'A4 . A4 . A4 . E5 - -'), after(0.8, phrase(DROPLET, 0.3, 0.1, 'C5'))),
  ),
  pond: loose(
    together(
      phrase(DROPLET, 0.34, 0.1, 'G4 D5'),
      after(0.95, together(SPLASH, phrase(DROPLET, 0.3, 0.07, 'C4 G5 E5'))),
    ),
  ),
  birdbath: loose(together(SPLASH, phrase(DROPLET, 0.26, 0.06, 'G6 A6 . G6 A6 . E6 A6'))),
  scarecrow: loose(together(RUSTLE, phrase(CAW, 0.25, 0.11, 'A3 - . G3 - -'))),
  bench: CALLS.cat,
  strawberries: together(RUSTLE, phrase(BOING, 0.26, 0.16, 'E5 . A5')),
  birdhouse: phrase(OCARINA, 0.23, 0.17, 'G5 E5 . G5 E5'),
  gnome: loose(phrase(SOFT_BRASS, 0.24, 0.1, 'G3 . E3 . C4 -')),
  wheelbarrow: loose(
    together(phrase(OCARINA, 0.22, 0.09, 'A5 C6 . A5 C6'), phrase(SOIL, 0.22, 0.14, 'C3 D3 C3 D3')),
  ),
  pumpkins: phrase(HAND_DRUM, 0.46, 0.2, 'G3 C3 E4'),
  haystack: loose(together(RUSTLE, after(0.3, CALLS.sheep))),
  beehive: CALLS.bee,
  sandpit: together(
    phrase(SOIL, 0.3, 0.1, 'C4 C4'),
    after(0.2, phrase(SOFT_BRASS, 0.25, 0.1, 'G4 C5 E5 - C5 E5 -')),
  ),
  appleTree: loose(together(RUSTLE, landing(HAND_DRUM, 'C4 . . E4'))),
  bunting: together(RUSTLE, phrase(SOFT_BRASS, 0.21, 0.09, 'C5 . C5 C5 G5 - -')),
  kite: together(breeze(0.9), phrase(WHEE, 0.22, 0.6, 'A5 E5')),
  swing: CALLS.swing,
  picnic: together(
    phrase(MUSIC_BOX, 0.2, 0.1, 'E6 E6'),
    after(0.3, phrase(DROPLET, 0.24, 0.08, 'C5 D5 E5 G5 A5 C6')),
  ),
  chimes: phrase(WIND_CHIME, 0.21, 0.11, 'A5 E6 C6 G6 . D6 A6 . E6 . . C6'),
  oak: loose(together(RUSTLE, breeze(0.5), landing(WOOD_BLOCK, 'G4 . . A4 . . C5'))),
  tent: together(RUSTLE, after(0.2, phrase(OCARINA, 0.22, 0.14, 'E5 C5 . G5 -'))),
  well: together(
    phrase(WOOD_BLOCK, 0.22, 0.08, 'E4 D4 C4 A3'),
    after(0.4, phrase(DROPLET, 0.36, 0.2, 'C4')),
    after(0.7, phrase(CELESTA, 0.16, 0.1, 'G5 C6 E6')),
  ),
  arch: phrase(CELESTA, 0.2, 0.22, 'E6 C6 D6 G5 -'),
  cherryTree: together(breeze(0.7), phrase(KALIMBA, 0.2, 0.12, 'A6 G6 E6 D6 C6 A5 G5')),
  campfire: together(
    phrase(SOIL, 0.2, 0.07, 'A5 . G5 A5 . . E5'),
    phrase(NYLON_GUITAR, 0.2, 0.04, 'C3 G3 C4 E4 G4 - - - - -'),
  ),
  seesaw: phrase(OCARINA, 0.22, 0.25, 'C5 - G5 - C5 - G5'),
  fountain: together(
    phrase(WATER, 0.26, 0.9, 'X'),
    phrase(DROPLET, 0.27, 0.07, 'C5 E5 G5 C6 E6 G6 . E6 . C6'),
  ),
  telescope: together(
    phrase(WHEE, 0.17, 0.4, 'G5'),
    after(0.4, phrase(MUSIC_BOX, 0.18, 0.16, 'C6 C6 G6 G6 A6 A6 G6 -')),
  ),
  windmill: together(breeze(1.4), phrase(MARIMBA, 0.3, 0.09, 'C4 G4 E4 G4 C4 G4 . E4 . G4 . . C4')),
  treehouse: together(
    phrase(WOOD_BLOCK, 0.26, 0.09, 'C4 D4 E4 G4'),
    after(0.4, phrase(OCARINA, 0.22, 0.18, 'C6 A5 -')),
  ),
  train: together(
    phrase(WOODEN_FLUTE, 0.18, 0.14, 'E5+A5 . E5+A5 - -'),
    after(0.8, phrase(SHAKER, 0.22, 0.17, 'X . x . X x X x X x X x X x X . x . X')),
  ),
  carousel: together(
    phrase(CELESTA, 0.19, 0.2, 'G5 - E5 G5 - C6 A5 - G5 E5 - - D5 E5 G5 E5 - D5 C5 - -'),
    phrase(MARIMBA, 0.14, 0.2, 'C4 G4 G4 C4 G4 G4 A3 E4 E4 A3 E4 E4 G3 D4 D4 G3 D4 D4 C4'),
  ),
};
