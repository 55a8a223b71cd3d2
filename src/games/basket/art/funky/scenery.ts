import { GRUNT, SQUAWK } from '../../audio/calls.ts';
import type { Scenery } from '../types.ts';
import beam from './beam.svg';
import bear from './bear.svg';
import confettiNote from './confetti-note.svg';
import confettiSequin from './confetti-sequin.svg';
import confettiStreamer from './confetti-streamer.svg';
import flamingo from './flamingo.svg';
import glint from './glint.svg';
import { GUESTS } from './guests/index.ts';
import note from './note.svg';
import tilesAqua from './tiles-aqua.svg';
import tilesPink from './tiles-pink.svg';

const BEAR = { picture: bear, answer: GRUNT, height: 115 };
const FLAMINGO = { picture: flamingo, answer: SQUAWK, height: 130 };

// The lit tiles lie exactly on the painted floor: each row is 1.17 times the size of the one behind.
const crossFade = { kind: 'glow', dimmest: 0 } as const;
const sweep = { kind: 'sway', pivot: 'top', angle: 24 } as const;
const dance = { kind: 'sway', pivot: 'bottom', angle: 6 } as const;
const rise = { kind: 'rise', height: 120 } as const;

export const SCENERY: Scenery = {
  ambience: {
    wide: [
      { picture: tilesPink, x: 600, y: 617, motion: crossFade, period: 5 },
      { picture: tilesAqua, x: 600, y: 617, motion: crossFade, period: 5, phase: 0.5 },
      { picture: tilesAqua, x: 600, y: 654, motion: crossFade, period: 5, scale: 1.17 },
      { picture: tilesPink, x: 600, y: 654, motion: crossFade, period: 5, phase: 0.5, scale: 1.17 },
      { picture: beam, x: 430, y: 168, motion: sweep, isSoft: true, period: 11 },
      { picture: beam, x: 770, y: 168, motion: sweep, isSoft: true, period: 11, phase: 0.5 },
      { ...BEAR, x: 346, y: 588, motion: dance, period: 2, scale: 0.9 },
      { ...FLAMINGO, x: 850, y: 588, motion: dance, period: 2, phase: 0.5, scale: 0.9 },
      { picture: note, x: 190, y: 440, motion: rise, period: 6 },
      { picture: note, x: 1010, y: 440, motion: rise, period: 7, phase: 0.5 },
      { picture: note, x: 690, y: 410, motion: rise, period: 8, phase: 0.2 },
      { picture: glint, x: 822, y: 222, motion: crossFade, period: 3 },
      { picture: glint, x: 884, y: 268, motion: crossFade, period: 4, phase: 0.5, scale: 0.7 },
    ],
    tall: [
      { picture: tilesPink, x: 320, y: 927, motion: crossFade, period: 5 },
      { picture: tilesAqua, x: 320, y: 927, motion: crossFade, period: 5, phase: 0.5 },
      { picture: tilesAqua, x: 320, y: 964, motion: crossFade, period: 5, scale: 1.17 },
      { picture: tilesPink, x: 320, y: 964, motion: crossFade, period: 5, phase: 0.5, scale: 1.17 },
      { picture: beam, x: 170, y: 260, motion: sweep, isSoft: true, period: 11 },
      { picture: beam, x: 470, y: 260, motion: sweep, isSoft: true, period: 11, phase: 0.5 },
      { ...BEAR, x: 184, y: 892, motion: dance, period: 2, scale: 0.75 },
      { ...FLAMINGO, x: 456, y: 892, motion: dance, period: 2, phase: 0.5, scale: 0.75 },
      { picture: note, x: 130, y: 660, motion: rise, period: 6 },
      { picture: note, x: 510, y: 660, motion: rise, period: 7, phase: 0.5 },
      { picture: glint, x: 294, y: 290, motion: crossFade, period: 3 },
      { picture: glint, x: 362, y: 340, motion: crossFade, period: 4, phase: 0.5, scale: 0.7 },
    ],
  },
  guests: GUESTS,
  confetti: [confettiNote, confettiStreamer, confettiSequin],
};
