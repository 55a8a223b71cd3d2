import type { Ambient } from '../../../../runtime/canvas/ambience.ts';
import { times } from '../../../../sim/lists.ts';
import bird from '../../art/garden/bird.svg';
import cloud from '../../art/garden/cloud.svg';
import smoke from '../../art/garden/smoke.svg';
import { CALLS } from '../../audio/calls.ts';
import { FLUTTER } from '../../audio/garden.ts';
import { HOUSE } from '../rules/layout.ts';
import dry from './bed-dry.svg';
import watered from './bed-watered.svg';
import balloon from './effects/balloon.svg';
import blueButterfly from './effects/butterfly-blue.svg';
import butterfly from './effects/butterfly.svg';

export { default as BACKDROP } from './garden.svg';

export const BED_ART = { dry, watered };

const drifting = (bob: number) => ({ kind: 'drift', direction: 1, bob }) as const;

const flying = (x: number, y: number): Ambient => ({
  picture: bird,
  x,
  y,
  motion: drifting(7),
  period: 46,
  flap: 2.6,
  height: 28,
  answer: { move: 'somersault', sound: CALLS.bird },
});

/** Behind all that stands in the garden. */
export const SKY_LIFE: readonly Ambient[] = [
  { picture: cloud, x: 330, y: 250, motion: drifting(0), period: 260, isSoft: true },
  { picture: cloud, x: 1130, y: 215, motion: drifting(0), period: 330, scale: 0.8, isSoft: true },
  {
    picture: balloon,
    x: 520,
    y: 215,
    motion: { kind: 'wander', x: 60, y: 12 },
    period: 50,
    scale: 1.2,
    height: 100,
    answer: { move: 'rock', sound: CALLS.swing },
  },
  flying(1130, 268),
  flying(1180, 248),
  ...times(3, (puff): Ambient => ({
    picture: smoke,
    x: HOUSE.x - 75,
    y: HOUSE.y - 296,
    motion: { kind: 'rise', height: 80 },
    period: 6,
    phase: puff / 3,
    scale: 1.3,
  })),
];

const fluttering = (picture: string, x: number, y: number, period: number): Ambient => ({
  picture,
  x,
  y,
  motion: { kind: 'wander', x: 130, y: 26 },
  period,
  flap: 3.4,
  height: 26,
  answer: { move: 'somersault', sound: FLUTTER },
});

/** In front of it. */
export const LAWN_LIFE: readonly Ambient[] = [
  fluttering(butterfly, 560, 980, 19),
  fluttering(blueButterfly, 1230, 672, 23),
  fluttering(blueButterfly, 210, 1170, 27),
  fluttering(butterfly, 1470, 1180, 21),
];
