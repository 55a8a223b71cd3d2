import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import balloon from './balloon.svg';
import bluebell from './bluebell.svg';
import button from './button.svg';
import castles from './castles.svg';
import clouds from './clouds.svg';
import meadow from './meadow.svg';
import moon from './moon.svg';
import quilt from './quilt.svg';
import threads from './threads.svg';
import tuft from './tuft.svg';

/** The Landing of Dreams: castles in the clouds under a sleeping moon. */
export const CASTLES: Scenery = {
  backdrop: {
    sky: ['#11123c', '#232270', '#4a3f9e', '#9a6cc0', '#d896c8'],
    isStarry: true,
    landmarks: [{ picture: moon, at: [0.2, 0.22], y: 10 }],
    layers: [
      { picture: balloon, at: [0.42, 0.36], depth: 0.04, every: [1500, 0], drift: [4, 0], bob: 8, size: 0.8 },
      { picture: castles, at: [0.7, 1], x: -660, y: -440, depth: 0.07, repeat: 'across', opaqueFrom: 290 },
      { picture: threads, at: [0, 0], depth: 0.14, repeat: 'across' },
      { picture: meadow, at: [0, 1], y: -290, depth: 0.18, repeat: 'across', opaqueFrom: 150 },
      { picture: clouds, at: [0, 1], y: -150, depth: 0.36, drift: [-5, 0], repeat: 'across', opaqueFrom: 85 },
    ],
    mote: { picture: mote, rise: 10 },
  },
  trimmings: { texture: quilt, sprigs: [tuft, bluebell], pendant: button },
};
