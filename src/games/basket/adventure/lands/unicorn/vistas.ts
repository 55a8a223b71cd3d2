import bunny from '../../../art/unicorn/bunny.svg';
import butterfly from '../../../art/unicorn/butterfly.svg';
import cloud from '../../../art/unicorn/cloud.svg';
import foal from '../../../art/unicorn/foal.svg';
import moon from '../../../art/unicorn/moon.svg';
import pegasus from '../../../art/unicorn/pegasus.svg';
import twinkle from '../../../art/unicorn/twinkle.svg';
import unicorn from '../../../art/unicorn/unicorn.svg';
import { FLUTTER, LULL, NEIGH, SQUEAK, WHINNY } from '../../../audio/calls.ts';
import stars from '../kit/stars.svg';
import type { Place, Vista } from '../kit/vista.ts';
import aurora from './scenery/aurora.svg';
import balloon from './scenery/balloon.svg';
import castle from './scenery/castle.svg';
import cloudFloor from './scenery/cloud-floor.svg';
import cloudSea from './scenery/cloud-sea.svg';
import falls from './scenery/falls.svg';
import hills from './scenery/hills.svg';
import island from './scenery/island.svg';
import kiteHill from './scenery/kite-hill.svg';
import kite from './scenery/kite.svg';
import meadow from './scenery/meadow.svg';
import rainbow from './scenery/rainbow.svg';
import sun from './scenery/sun.svg';
import tree from './scenery/tree.svg';
import windmill from './scenery/windmill.svg';

const UNICORN = { picture: unicorn, answer: NEIGH, height: 263 };
const FOAL = { picture: foal, answer: WHINNY, height: 199 };
const BUNNY = { picture: bunny, answer: SQUEAK, height: 50 };
const MOON = {
  picture: moon,
  answer: LULL,
  height: 84,
  motion: { kind: 'wander', x: 0, y: 3 },
  period: 9,
} as const;
const PEGASUS = {
  picture: pegasus,
  answer: WHINNY,
  height: 50,
  motion: { kind: 'drift', direction: 1, bob: 16 },
  period: 60,
} as const;
const BUTTERFLY = {
  picture: butterfly,
  answer: FLUTTER,
  height: 24,
  motion: { kind: 'wander', x: 34, y: 14 },
  period: 11,
  flap: 2,
} as const;
const CLOUD = { picture: cloud, motion: { kind: 'drift', direction: 1, bob: 4 }, period: 120 } as const;
const KITE = { picture: kite, motion: { kind: 'sway', pivot: 'bottom', angle: 9 }, period: 5 } as const;
const BALLOON = { picture: balloon, motion: { kind: 'wander', x: 12, y: 9 }, period: 16 } as const;
const TWINKLE = { picture: twinkle, motion: { kind: 'glow', dimmest: 0.1 }, period: 4, scale: 1.4 } as const;

/** Where a stop has a windmill, its sails turn about this place. */
export const MILL_HUBS: Partial<Record<string, Place>> = { 'unicorn-1': [0.72, 256] };

/** From dawn to a starry night, with the castle nearer at each stop. */
export const VISTAS: Record<string, Vista> = {
  'unicorn-1': {
    colours: ['#9aa2f0', '#cdb4f4', '#ffc6d8', '#ffd9b8', '#fff0b8'],
    sky: [
      [sun, 0.3, -40],
      [castle, 0.46, 210, 0.2, 0.6],
    ],
    land: [
      [cloudSea, 0.5, 20, 1, 0.8],
      [hills, 0.5, 10],
      [windmill, 0.72, 56],
      [meadow, 0.5, -170],
      [tree, -0.03, 14, 0.9],
      [tree, 1.06, 16, -0.7],
    ],
    tint: '#ffb88a1f',
    residents: [
      [UNICORN, 0.2, 128, 0.5],
      [FOAL, 0.36, 82, 0.28],
      [BUNNY, 0.9, 76, 0.7],
    ],
    ambience: [
      [CLOUD, 0.2, 400],
      [{ ...CLOUD, period: 170, scale: 0.7 }, 0.7, 450],
      [BUTTERFLY, 0.5, 110],
    ],
  },
  'unicorn-2': {
    colours: ['#4fa4f0', '#74c0f8', '#a8defc', '#e4f8ff'],
    sky: [
      [sun, 0.86, 300, 0.6],
      [castle, 0.84, 190, 0.32, 0.75],
      [island, 0.08, 250, 0.4, 0.7],
    ],
    land: [
      [cloudSea, 0.5, -10, -1],
      [hills, 0.5, 0, -1],
      [kiteHill, 0.4, 30],
      [meadow, 0.5, -170, -1],
    ],
    tint: '#b8f0ff1a',
    residents: [
      [FOAL, 0.8, 84, 0.34],
      [BUNNY, 0.3, 150, 0.6],
    ],
    ambience: [
      [{ ...CLOUD, scale: 1.2 }, 0.3, 430],
      [{ ...KITE, scale: 0.8 }, 0.16, 150],
      [{ ...KITE, period: 6.4, scale: 0.9 }, 0.64, 130],
      [{ ...KITE, period: 4.2, scale: 0.5 }, 0.5, 250],
    ],
  },
  'unicorn-3': {
    colours: ['#6f7ce8', '#8fb4f8', '#a8ecec', '#fff6cc'],
    sky: [
      [rainbow, 0.36, 40, 1.1, 0.6],
      [island, 0.1, 110, 0.9],
      [island, 0.62, 380, -0.4, 0.7],
      [castle, 0.82, 130, 0.5, 0.9],
    ],
    land: [
      [cloudSea, 0.5, -70],
      [cloudFloor, 0.5, -170],
    ],
    tint: '#fff3c81a',
    residents: [],
    ambience: [
      [BALLOON, 0.42, 220],
      [{ ...BALLOON, period: 21, scale: 0.55 }, 0.24, 400],
      [{ ...BALLOON, period: 13, scale: 0.4 }, 0.6, 150],
      [PEGASUS, 0.1, 330],
    ],
  },
  'unicorn-4': {
    colours: ['#6a52c0', '#b868c4', '#ff8fa8', '#ffb070', '#ffdc88'],
    sky: [
      [stars, 0.5, 320, 1, 0.4],
      [sun, 0.1, -50, 0.9],
      [castle, 0.17, 220, 0.56, 0.85],
    ],
    land: [
      [cloudSea, 0.5, -10],
      [falls, 0.66, 24],
      [cloudFloor, 0.5, -170, -1],
      [tree, -0.06, 14, 0.8],
    ],
    tint: '#ff8a7026',
    residents: [[BUNNY, 0.8, 366, 0.5]],
    ambience: [
      [{ ...PEGASUS, scale: 0.7 }, 0.3, 420],
      [TWINKLE, 0.66, 250],
    ],
  },
  'unicorn-5': {
    colours: ['#171450', '#2c2a80', '#5444a8', '#9a68c4'],
    sky: [
      [stars, 0.5, 250],
      [stars, 0.5, 20, -1, 0.6],
      [aurora, 0.5, 270, 1.2],
      [sun, 0.56, 0, 0.8, 0.4],
    ],
    land: [
      [cloudSea, 0.5, 0],
      [castle, 0.56, -30, 1.25],
      [meadow, 0.5, -170],
      [tree, -0.04, 14, 0.8],
      [tree, 1.05, 14, -0.8],
    ],
    tint: '#4a38c866',
    residents: [[FOAL, 0.86, 76, 0.34]],
    ambience: [
      [MOON, 0.84, 400],
      [TWINKLE, 0.2, 360],
      [{ ...TWINKLE, period: 5.5 }, 0.7, 440],
    ],
  },
};
