import type { Place } from '../../types.ts';
import mote from '../mote.svg';
import cog from './cog.svg';
import cream from './cream.svg';
import drip from './drip.svg';
import gumdrop from './gumdrop.svg';
import lantern from './lantern.svg';
import milk from './milk.svg';
import wafer from './wafer.svg';
import wall from './wall.svg';

/** The Biscuit Tower: the inside of a gingerbread clock, with the night in its windows. */
export const TOWER: Place = {
  backdrop: {
    sky: ['#1c1a54', '#38308c', '#6c4ca4'],
    isStarry: false,
    isClimbed: true,
    landmarks: [],
    layers: [
      { picture: wall, at: [0.5, 0.36], x: -480, y: -270, depth: 0.16, repeat: 'both' },
      { picture: cog, at: [0.5, 0.5], x: -330, y: 190, depth: 0.26, every: [0, 820], spin: 0.1 },
      { picture: cog, at: [0.5, 0.5], x: -190, y: 270, depth: 0.26, every: [0, 820], spin: -0.17, size: 0.6 },
      {
        picture: cog,
        at: [0.5, 0.5],
        x: 200,
        y: -290,
        depth: 0.26,
        every: [0, 1060],
        spin: -0.12,
        size: 0.85,
      },
      { picture: milk, at: [0.5, 0.5], x: 210, y: -100, depth: 0.38, repeat: 'down' },
      { picture: lantern, at: [0.5, 0.12], x: -290, y: -350, depth: 0.55, repeat: 'down' },
    ],
    mote: { picture: mote, rise: -12 },
  },
  trimmings: { texture: wafer, sprigs: [gumdrop, cream], pendant: drip },
};
