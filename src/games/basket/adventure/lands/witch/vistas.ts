import broomRider from '../../../art/witch/broom-rider.svg';
import cat from '../../../art/witch/cat.svg';
import fireflies from '../../../art/witch/fireflies.svg';
import ghost from '../../../art/witch/ghost.svg';
import owl from '../../../art/witch/owl.svg';
import { BOO, CACKLE, HOOT, MIAOW } from '../../../audio/calls.ts';
import stars from '../kit/stars.svg';
import type { Vista } from '../kit/vista.ts';
import belfry from './scenery/belfry.svg';
import bridge from './scenery/bridge.svg';
import clouds from './scenery/clouds.svg';
import cottage from './scenery/cottage.svg';
import fence from './scenery/fence.svg';
import ground from './scenery/ground.svg';
import marsh from './scenery/marsh.svg';
import moon from './scenery/moon.svg';
import oak from './scenery/oak.svg';
import ridges from './scenery/ridges.svg';
import toadstoolHouse from './scenery/toadstool-house.svg';
import toadstools from './scenery/toadstools.svg';
import tree from './scenery/tree.svg';

const CAT = { picture: cat, answer: MIAOW, height: 63 };
const OWL = { picture: owl, answer: HOOT, height: 60 };
const RIDER = {
  picture: broomRider,
  answer: CACKLE,
  height: 50,
  motion: { kind: 'drift', direction: 1, bob: 14 },
  period: 48,
  scale: 0.7,
} as const;
const GHOST = {
  picture: ghost,
  answer: BOO,
  height: 50,
  motion: { kind: 'wander', x: 30, y: 10 },
  period: 14,
  scale: 0.7,
} as const;
const SPARKS = {
  picture: fireflies,
  motion: { kind: 'wander', x: 30, y: 14 },
  period: 11,
  scale: 0.8,
} as const;

const WITCHING_HOUR: Vista = {
  colours: ['#0a1228', '#0f2a36', '#1e4c46', '#44745a'],
  sky: [
    [stars, 0.5, 200],
    [moon, 0.36, 10, 1.25, 0.9],
    [clouds, 0.5, 200, 1, 0.4],
  ],
  land: [
    [ridges, 0.5, 10],
    [cottage, 0.74, -120, 1.15],
    [ground, 0.5, -170],
    [tree, 0.04, 30, 1.2],
    [toadstools, 0.16, 16],
  ],
  tint: '#08122880',
  residents: [[OWL, 0.045, 190, 0.7]],
  ambience: [],
};

/** The same place, once the night is over. */
export const DAWN: Vista = {
  ...WITCHING_HOUR,
  colours: ['#7a7ce0', '#c898e0', '#ffb4b0', '#ffe8a0'],
  sky: [
    [moon, 0.36, 10, 1.25, 0.25],
    [clouds, 0.5, 200, 1, 0.6],
  ],
  tint: '#ffb0983d',
};

/** From dusk to the witching hour, on the way to the cottage. The dark is painted in, so it costs a frame nothing. */
export const VISTAS: Record<string, Vista> = {
  'witch-1': {
    colours: ['#1c1248', '#442068', '#8c3868', '#d87450'],
    sky: [
      [stars, 0.5, 300, 1, 0.6],
      [clouds, 0.4, 270],
      [moon, 0.16, 60, 0.45],
    ],
    land: [
      [ridges, 0.5, 10],
      [cottage, 0.86, 150, 0.2],
      [marsh, 0.5, 10],
      [bridge, 0.52, 80, 0.85],
      [tree, 0.02, 30, 1.1],
      [tree, 1, 30, -0.9],
      [ground, 0.5, -170],
    ],
    tint: '#160a3070',
    residents: [[CAT, 0.58, 214, 0.6]],
    ambience: [
      [RIDER, 0.1, 380],
      [SPARKS, 0.24, 100],
    ],
  },
  'witch-2': {
    colours: ['#0a0f34', '#142254', '#223c78', '#42589c'],
    sky: [
      [stars, 0.5, 200],
      [moon, 0.68, 180, 0.5],
    ],
    land: [
      [ridges, 0.5, 10, -1],
      [oak, 0.3, 50, 0.5, 0.7],
      [oak, 0.74, 50, -0.55, 0.7],
      [tree, 0.52, 40, 0.8],
      [fence, 0.2, 30, 1.2],
      [fence, 0.8, 30, -1.2],
      [ground, 0.5, -170],
      [oak, 0.02, 0],
      [oak, 0.98, 0, -1],
    ],
    tint: '#0a143c8c',
    residents: [[OWL, 0.52, 186, 0.7]],
    ambience: [
      [SPARKS, 0.36, 90],
      [{ ...SPARKS, period: 15 }, 0.7, 120],
    ],
  },
  'witch-3': {
    colours: ['#14082a', '#280c40', '#481a54', '#6c2c64'],
    sky: [
      [stars, 0.5, 220],
      [clouds, 0.6, 330, 1, 0.5],
    ],
    land: [
      [ridges, 0.5, 0],
      [toadstoolHouse, 0.14, 36, -0.7],
      [toadstoolHouse, 0.88, 36, 0.6],
      [toadstoolHouse, 0.52, 30, 1],
      [ground, 0.5, -170],
      [toadstools, 0.32, 26, 1.3],
      [toadstools, 0.72, 26, -1.1],
      [toadstools, 0.02, 10, 1.6],
      [toadstools, 1, 10, -1.7],
    ],
    tint: '#12052875',
    residents: [[CAT, 0.62, 58, 0.7]],
    ambience: [[SPARKS, 0.3, 240]],
  },
  'witch-4': {
    colours: ['#06061c', '#0c0e2c', '#161a44', '#2c2e60'],
    sky: [
      [stars, 0.5, 240],
      [stars, 0.5, 40, -1, 0.6],
      [moon, 0.4, 130, 0.9],
      [clouds, 0.5, 300, 1, 0.5],
    ],
    land: [
      [ridges, 0.5, 0, -1],
      [cottage, 0.9, 60, 0.45],
      [belfry, 0.32, 26],
      [tree, 0.7, 30, -0.9],
      [fence, 0.06, 28, 1.3],
      [fence, 0.6, 28, 1.3],
      [ground, 0.5, -170],
    ],
    tint: '#0808248c',
    residents: [[OWL, 0.7, 190, 0.6]],
    ambience: [[GHOST, 0.12, 130]],
  },
  'witch-5': WITCHING_HOUR,
};
