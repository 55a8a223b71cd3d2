import { ANSWERS } from '../../../audio/answers.ts';
import type { Scenery } from '../../types.ts';
import mote from '../mote.svg';
import clockAwake from './clock-awake.svg';
import clock from './clock.svg';
import clocklight from './clocklight.svg';
import cog from './cog.svg';
import cream from './cream.svg';
import drip from './drip.svg';
import gumdrop from './gumdrop.svg';
import lantern from './lantern.svg';
import milk from './milk.svg';
import wafer from './wafer.svg';
import wall from './wall.svg';

const CHIME = { ...ANSWERS.cuckoo, picture: clockAwake };

/** The Biscuit Tower: blueberry arches and clockwork, lit by a moon that tells the time. */
export const BISCUITS: Scenery = {
  backdrop: {
    sky: ['#141244', '#2c2878', '#54409c', '#8454a8'],
    isStarry: true,
    isClimbed: true,
    landmarks: [{ picture: clocklight, at: [0.5, 0.36] }],
    layers: [
      { picture: clock, at: [0.5, 0.36], depth: 0, every: [0, 0], answer: CHIME, height: 200 },
      { picture: wall, at: [0.5, 0.36], x: -200, y: -250, depth: 0.16, repeat: 'both' },
      { picture: cog, at: [0.5, 0.5], x: -330, y: 190, depth: 0.26, every: [0, 820], spin: 0.1 },
      { picture: cog, at: [0.5, 0.5], x: -190, y: 270, depth: 0.26, every: [0, 820], spin: -0.17, size: 0.6 },
      { picture: milk, at: [0.5, 0.5], x: 130, y: -100, depth: 0.38, repeat: 'down' },
      { picture: lantern, at: [0.5, 0.12], x: -290, y: -350, depth: 0.55, repeat: 'down' },
    ],
    mote: { picture: mote, rise: -12 },
  },
  trimmings: { texture: wafer, sprigs: [gumdrop, cream], pendant: drip },
};
