import type { FieldShape } from '../../../../../sim/field.ts';
import butterfly from '../../../art/animal/butterfly.svg';
import hippo from '../../../art/animal/hippo.svg';
import monkey from '../../../art/animal/monkey.svg';
import toucan from '../../../art/animal/toucan.svg';
import { CHATTER, FLUTTER, GRUNT, SQUAWK } from '../../../audio/calls.ts';
import { FITS, type Vista } from '../kit/vista.ts';
import clouds from './scenery/clouds.svg';
import cove from './scenery/cove.svg';
import gorge from './scenery/gorge.svg';
import market from './scenery/market.svg';
import palm from './scenery/palm.svg';
import sun from './scenery/sun.svg';
import treesTall from './scenery/trees-tall.svg';
import treesWide from './scenery/trees-wide.svg';
import waterhole from './scenery/waterhole.svg';

const HIPPO = { picture: hippo, answer: GRUNT, height: 49 };
const TOUCAN = {
  picture: toucan,
  answer: SQUAWK,
  height: 40,
  motion: { kind: 'drift', direction: 1, bob: 16 },
  period: 36,
  scale: 0.75,
} as const;
const BUTTERFLY = {
  picture: butterfly,
  answer: FLUTTER,
  height: 26,
  motion: { kind: 'wander', x: 40, y: 14 },
  period: 13,
  flap: 2,
} as const;
/** He follows her through the trees, long before he comes out to play. */
const MONKEY = {
  picture: monkey,
  answer: CHATTER,
  height: 190,
  motion: { kind: 'sway', pivot: 'top', angle: 7 },
  period: 5,
} as const;

const TREES = {
  wide: [treesWide, 0.5, -70],
  tall: [treesTall, 0.5, -140 / FITS.tall.land, 1 / FITS.tall.size],
} as const;
const PALMS = {
  wide: [
    [palm, 0.1, 10, 0.85],
    [palm, 0.93, 10, -0.75],
  ],
  tall: [
    [palm, 0.16, 10, 1.25],
    [palm, 0.88, 10, -0.95],
  ],
} as const;
const MONKEY_PLACES = { wide: [0.156, 464], tall: [0.22, 498] } as const;

/** The way to the monkey's temple, from dawn to dusk. */
export const vistasFor = (shape: FieldShape): Partial<Record<string, Vista>> => ({
  'animal-1': {
    colours: ['#6cb4e4', '#a8d8ec', '#ffd8d0', '#ffeec0'],
    sky: [
      [sun, 0.3, -15],
      [clouds, 0.5, 300, 1, 0.6],
    ],
    land: [[cove, 0.5, -170], ...PALMS[shape]],
    tint: '#ffc8a814',
    residents: [[HIPPO, 0.76, 74, 0.7]],
    ambience: [[TOUCAN, 0.4, 360]],
  },
  'animal-2': {
    colours: ['#58b0c8', '#9cd8d8', '#e4f6ec'],
    sky: [[clouds, 0.5, 330, -1, 0.5]],
    land: [[gorge, 0.5, -170], TREES[shape]],
    tint: '#d8f4f01c',
    residents: [],
    ambience: [
      [TOUCAN, 0.2, 300],
      [MONKEY, ...MONKEY_PLACES[shape]],
    ],
  },
  'animal-3': {
    colours: ['#68c0c0', '#c4e4a8', '#fcf0a8'],
    sky: [
      [sun, 0.7, 250],
      [clouds, 0.5, 360, 1, 0.4],
    ],
    land: [[market, 0.5, -170], TREES[shape]],
    tint: '#ffd8701a',
    residents: [],
    ambience: [
      [BUTTERFLY, 0.3, 150],
      [{ ...BUTTERFLY, phase: 0.4 }, 0.75, 190],
      [MONKEY, ...MONKEY_PLACES[shape]],
    ],
  },
  'animal-4': {
    colours: ['#54409c', '#b060a8', '#f58c90', '#ffcc88'],
    sky: [
      [sun, 0.5, -15, 1.1],
      [clouds, 0.5, 270, 1, 0.22],
    ],
    land: [[waterhole, 0.5, -170], TREES[shape]],
    tint: '#7c306c58',
    residents: [[HIPPO, 0.28, 66, 0.75]],
    ambience: [
      [TOUCAN, 0.2, 330],
      [{ ...TOUCAN, scale: 0.55 }, 0.1, 310],
    ],
  },
});
