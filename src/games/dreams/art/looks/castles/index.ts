import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import balloon from './balloon.svg';
import bluebell from './bluebell.svg';
import button from './button.svg';
import castles from './castles.svg';
import clouds from './clouds.svg';
import meadow from './meadow.svg';
import moonAwake from './moon-awake.svg';
import moon from './moon.svg';
import moonlight from './moonlight.svg';
import quilt from './quilt.svg';
import sheep from './sheep.svg';
import threads from './threads.svg';
import tuft from './tuft.svg';

const WAKE = { ...ANSWERS.wake, picture: moonAwake };
/** They keep their places on the meadow. */
const SHEEP = {
  picture: sheep,
  at: [0, 1],
  depth: 0.18,
  every: [1400, 0],
  answer: ANSWERS.bleat,
  height: 40,
} as const;

/** The Landing of Dreams: castles in the clouds under a sleeping moon. */
export const CASTLES: Scenery = {
  backdrop: {
    sky: ['#11123c', '#232270', '#4a3f9e', '#9a6cc0', '#d896c8'],
    isStarry: true,
    landmarks: [{ picture: moonlight, at: [0.2, 0.22], y: 10 }],
    layers: [
      { picture: moon, at: [0.2, 0.22], depth: 0, every: [0, 0], answer: WAKE, height: 190 },
      {
        picture: balloon,
        at: [0.42, 0.36],
        depth: 0.04,
        every: [1500, 0],
        drift: [4, 0],
        bob: 8,
        size: 0.8,
        answer: ANSWERS.burn,
        height: 72,
      },
      { picture: castles, at: [0.7, 1], x: -660, y: -440, depth: 0.07, repeat: 'across', opaqueFrom: 290 },
      { picture: threads, at: [0, 0], depth: 0.14, repeat: 'across' },
      { picture: meadow, at: [0, 1], y: -290, depth: 0.18, repeat: 'across', opaqueFrom: 150 },
      { ...SHEEP, x: 420, y: -216, angle: -0.17 },
      { ...SHEEP, x: 330, y: -186, size: 0.9 },
      { ...SHEEP, x: 280, y: -194, size: 0.7 },
      { picture: clouds, at: [0, 1], y: -150, depth: 0.36, drift: [-5, 0], repeat: 'across', opaqueFrom: 85 },
    ],
    mote: { picture: mote, rise: 10 },
  },
  trimmings: { texture: quilt, sprigs: [tuft, bluebell], pendant: button },
};
