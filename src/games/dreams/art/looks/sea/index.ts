import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import boats from './boats.svg';
import clouds from './clouds.svg';
import feather from './feather.svg';
import lighthouse from './lighthouse.svg';
import planet from './planet.svg';
import tassel from './tassel.svg';
import whale from './whale.svg';
import wisp from './wisp.svg';

/** The Drifting Beds: whales and paper boats on a sea of sunset clouds. */
export const SEA: Scenery = {
  backdrop: {
    sky: ['#2c1a64', '#5c3496', '#b060a8', '#ffb0a4', '#ffc8a8'],
    isStarry: true,
    landmarks: [{ picture: planet, at: [0.24, 0.24] }],
    layers: [
      { picture: wisp, at: [0.3, 0.36], depth: 0.02, every: [830, 0], drift: [-3, 0] },
      {
        picture: wisp,
        at: [0.8, 0.16],
        depth: 0.03,
        every: [1100, 0],
        drift: [-4, 0],
        size: 0.7,
        isMirrored: true,
      },
      {
        picture: lighthouse,
        at: [0.78, 1],
        x: -720,
        y: -390,
        depth: 0.05,
        repeat: 'across',
        opaqueFrom: 280,
      },
      {
        picture: whale,
        at: [0.62, 0.3],
        depth: 0.09,
        every: [1700, 0],
        drift: [-7, 0],
        bob: 9,
        size: 0.85,
        answer: ANSWERS.sing,
        height: 130,
      },
      {
        picture: whale,
        at: [0.62, 0.3],
        x: 160,
        y: -44,
        depth: 0.09,
        every: [1700, 0],
        drift: [-7, 0],
        bob: 7,
        size: 0.36,
        answer: ANSWERS.chirrup,
        height: 50,
      },
      { picture: boats, at: [0, 1], y: -200, depth: 0.17, drift: [3, 0], repeat: 'across', opaqueFrom: 130 },
      {
        picture: clouds,
        at: [0, 1],
        x: 260,
        y: -110,
        depth: 0.34,
        drift: [-6, 0],
        repeat: 'across',
        opaqueFrom: 85,
      },
    ],
    mote: { picture: mote, rise: 6 },
  },
  trimmings: { sprigs: [feather], pendant: tassel },
};
