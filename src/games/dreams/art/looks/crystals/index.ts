import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import bedpost from './bedpost.svg';
import candle from './candle.svg';
import crystal from './crystal.svg';
import curtain from './curtain.svg';
import drape from './drape.svg';
import gem from './gem.svg';
import spires from './spires.svg';
import valance from './valance.svg';

/**
 * Lunafur’s Lair: a dim stage for her and her moon. The camera hardly moves here, so nearly all of it is
 * flattened into the sky.
 */
export const CRYSTALS: Scenery = {
  backdrop: {
    sky: ['#1c1038', '#34185a', '#64286c', '#a84478'],
    isStarry: true,
    landmarks: [
      { picture: spires, at: [0.5, 1], y: -165 },
      // On a narrow screen the curtains are drawn further back.
      { picture: curtain, at: [0.3, 0], x: -180, y: 315 },
      { picture: drape, at: [0.7, 0], x: 180, y: 315 },
      { picture: valance, at: [0.5, 0], y: 35 },
    ],
    layers: [
      { picture: bedpost, at: [0.2, 0.26], depth: 0.1, every: [0, 0], bob: 9, angle: -0.4, size: 0.45 },
      { picture: bedpost, at: [0.8, 0.22], depth: 0.14, every: [0, 0], bob: -12, angle: 0.5, size: 0.5 },
    ],
    mote: { picture: mote, rise: 24 },
  },
  trimmings: { texture: crystal, sprigs: [candle], pendant: gem },
};
