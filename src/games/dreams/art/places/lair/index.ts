import type { Place } from '../../types.ts';
import mote from '../mote.svg';
import bedpost from './bedpost.svg';
import candle from './candle.svg';
import crystal from './crystal.svg';
import curtain from './curtain.svg';
import drape from './drape.svg';
import eclipse from './eclipse.svg';
import gem from './gem.svg';
import mist from './mist.svg';
import spires from './spires.svg';
import valance from './valance.svg';

/** Lunafur’s Lair: an eclipse, kept pale so that she stands out against it. */
export const LAIR: Place = {
  backdrop: {
    sky: ['#34103f', '#64204f', '#a03462', '#d85878'],
    isStarry: true,
    landmarks: [{ picture: eclipse, at: [0.5, 0.48] }],
    layers: [
      { picture: spires, at: [0.5, 1], x: -500, y: -330, depth: 0.06, repeat: 'across' },
      {
        picture: bedpost,
        at: [0.5, 0.46],
        x: -280,
        depth: 0.1,
        every: [0, 0],
        bob: 9,
        turn: -0.4,
        size: 0.7,
      },
      {
        picture: bedpost,
        at: [0.5, 0.38],
        x: 284,
        depth: 0.14,
        every: [0, 0],
        bob: 12,
        turn: 0.5,
        size: 0.85,
      },
      { picture: bedpost, at: [0.5, 0.7], x: 230, depth: 0.08, every: [0, 0], bob: 6, turn: 2.2, size: 0.45 },
      { picture: mist, at: [0, 1], y: -180, depth: 0.2, repeat: 'across' },
      { picture: curtain, at: [0.5, 0], x: -510, depth: 0.8, repeat: 'once' },
      { picture: drape, at: [0.5, 0], x: 290, depth: 0.8, repeat: 'once' },
      { picture: valance, at: [0.5, 0], depth: 0.5, repeat: 'across' },
    ],
    mote: { picture: mote, rise: 24 },
  },
  trimmings: { texture: crystal, sprigs: [candle], pendant: gem },
};
