// What each thing does, by the names of its picture's layers.
import type { Bit } from '../art/effects/index.ts';
import type { Decoration } from '../rules/goods.ts';
import {
  appear,
  both,
  breathe,
  circle,
  during,
  every,
  fall,
  hop,
  leap,
  reach,
  rock,
  shine,
  squash,
  sway,
  turn,
  wander,
  whirl,
  type Movement,
} from './movements.ts';

/** A handful of bits that are let go at a point of the picture. */
export type Shower = readonly [
  way: 'burst' | 'rise' | 'drift',
  bit: Bit,
  count: number,
  x: number,
  y: number,
];

export interface Act {
  /** How long its answer to a tap lasts. */
  seconds: number;
  tapped: Record<string, Movement>;
  idle?: Record<string, Movement>;
  shower?: Shower;
}

const act = (seconds: number, tapped: Act['tapped'], rest?: Pick<Act, 'idle' | 'shower'>): Act => ({
  seconds,
  tapped,
  ...rest,
});

/** Three layers answer one after another, in time with three notes. */
const inTurn = (answer: Movement, ...layers: string[]) =>
  Object.fromEntries(layers.map((layer, index) => [layer, during(index * 0.2, 0.6 + index * 0.2, answer)]));

const rustle = during(0, 0.5, rock(0.06, 3));
const peck = (period: number, angle: number) => every(period, 0.9, rock(angle, 2));
const flap = during(0, 0.6, both(hop(26, 3), rock(0.3, 5)));
const gallop = (from: number) => both(circle(62, 10, from), hop(9, 6));
const chug = (from: number) => circle(106, 31, from);

export const ACTS: Record<Decoration, Act> = {
  stones: act(0.9, inTurn(hop(16), 'first', 'second', 'third'), { shower: ['rise', 'note', 3, 0, -40] }),
  pinwheel: act(
    2.4,
    { wheel: whirl(6) },
    { idle: { wheel: turn(5) }, shower: ['burst', 'spark', 4, 0, -70] },
  ),
  toadstools: act(1.1, inTurn(squash(0.5, 2), 'left', 'big', 'right'), {
    shower: ['rise', 'pollen', 8, 0, -50],
  }),
  lantern: act(
    4,
    { light: both(shine, rock(0.3, 2)), gleam: appear, lamp: during(0, 0.5, rock(0.4, 3)) },
    { idle: { lamp: sway(0.05, 3.4) }, shower: ['rise', 'pollen', 7, 12, -86] },
  ),
  hens: act(
    2.4,
    {
      white: flap,
      brown: during(0.08, 1, flap),
      chick: hop(12, 6),
      egg: during(0.25, 1, both(appear, rock(0.4, 4))),
    },
    {
      idle: { white: peck(4.3, 0.5), brown: peck(5.9, -0.5), chick: every(3.1, 0.5, hop(5, 2)) },
      shower: ['drift', 'feather', 6, 0, -60],
    },
  ),
  pond: act(
    1.3,
    { fish: during(0, 0.8, leap(96, 76)), duck: rock(0.3, 3), reeds: rock(0.12, 2) },
    { idle: { duck: wander(20, 2, 11), reeds: sway(0.04, 4) }, shower: ['burst', 'droplet', 7, -40, -40] },
  ),
  birdbath: act(
    1.4,
    { bird: both(rock(0.4, 6), hop(12, 3)) },
    { idle: { bird: peck(5.1, 0.6) }, shower: ['burst', 'droplet', 9, 0, -60] },
  ),
  scarecrow: act(
    1.6,
    { body: rock(0.2, 3), hat: during(0, 0.6, both(hop(46), whirl(1))), crow: both(hop(60), rock(0.3, 6)) },
    { idle: { crow: every(4.7, 0.5, hop(6, 2)) } },
  ),
  bench: act(
    1.8,
    { cat: reach({ scaleX: 0.92, scaleY: 1.35 }), tail: rock(0.9, 3) },
    { idle: { cat: breathe(0.03, 3), tail: sway(0.18, 4) }, shower: ['rise', 'heart', 3, 6, -64] },
  ),
  strawberries: act(1.5, { plants: squash(0.2, 3), berry: both(appear, both(hop(52), rock(0.5, 3))) }),
  birdhouse: act(
    1.8,
    { eyes: reach({ scaleX: 0, scaleY: 0 }), bird: both(appear, hop(8, 5)) },
    { shower: ['rise', 'note', 3, 22, -116] },
  ),
  gnome: act(
    1.2,
    { body: both(hop(14, 2), rock(0.15, 2)), hat: both(hop(48), whirl(1)) },
    { shower: ['burst', 'spark', 4, 0, -56] },
  ),
  wheelbarrow: act(
    1.6,
    { barrow: reach({ x: 22, angle: 0.3 }), wheel: reach({ x: 22, angle: 2.4 }) },
    { shower: ['burst', 'blossom', 12, 20, -56] },
  ),
  pumpkins: act(1, inTurn(both(hop(24), squash(0.25, 1)), 'left', 'big', 'right')),
  haystack: act(2, {
    hay: during(0, 0.4, squash(0.1, 3)),
    lamb: both(appear, both(reach({ y: -36 }), rock(0.25, 3))),
  }),
  beehive: act(
    2,
    {
      hive: rock(0.1, 7),
      bee: both(circle(46, 14, 0.5), hop(30)),
      other: both(circle(-50, 20, 0.5), hop(14)),
    },
    { idle: { bee: wander(8, 4, 3), other: wander(-7, 5, 3.7) }, shower: ['rise', 'bee', 4, 0, -40] },
  ),
  sandpit: act(
    1.8,
    { castle: reach({ scaleX: 1.2, scaleY: 1.7 }), pail: during(0, 0.5, both(hop(30), whirl(1))) },
    { shower: ['burst', 'pollen', 8, 0, -34] },
  ),
  appleTree: act(2, { crown: rustle, apple: fall(94) }, { shower: ['drift', 'leaf', 5, 0, -130] }),
  bunting: act(
    1.6,
    { flags: squash(0.45, 4) },
    { idle: { flags: breathe(0.02, 2.6) }, shower: ['burst', 'blossom', 14, 0, -86] },
  ),
  kite: act(
    2.6,
    { kite: both(rock(0.5, 2), reach({ scaleX: 1.25, scaleY: 1.25 })) },
    { idle: { kite: sway(0.07, 4.6) } },
  ),
  swing: act(3.2, { seat: rock(0.62, 3) }, { idle: { seat: sway(0.05, 2.8) } }),
  picnic: act(
    1.8,
    { teapot: reach({ y: -12, angle: 0.8 }), basket: during(0, 0.5, hop(12, 2)) },
    { shower: ['rise', 'heart', 3, 46, -30] },
  ),
  chimes: act(
    2.6,
    { low: rock(0.4, 4), middle: rock(-0.45, 5), high: rock(0.6, 6), star: rock(-0.35, 3) },
    {
      idle: { low: sway(0.05, 2.3), high: sway(0.08, 1.7), star: sway(0.08, 3) },
      shower: ['rise', 'note', 4, 10, -80],
    },
  ),
  oak: act(2, { crown: rustle, acorn: fall(106) }, { shower: ['drift', 'leaf', 12, 0, -160] }),
  tent: act(
    2,
    { teddy: both(appear, rock(0.25, 3)), flag: rock(0.5, 5) },
    { idle: { flag: sway(0.14, 1.6) } },
  ),
  well: act(
    2,
    { bucket: both(reach({ y: 26 }), rock(0.2, 3)) },
    { idle: { bucket: sway(0.05, 3.2) }, shower: ['rise', 'spark', 6, 0, -50] },
  ),
  arch: act(
    1.8,
    { bell: rock(0.8, 4), roses: squash(0.03, 3) },
    { shower: ['drift', 'blossom', 14, 0, -130] },
  ),
  cherryTree: act(2, { crown: rustle }, { shower: ['drift', 'blossom', 30, 0, -140] }),
  campfire: act(
    1.8,
    { flame: reach({ scaleX: 1.3, scaleY: 1.6 }), mallow: reach({ angle: -0.35 }) },
    { idle: { flame: both(breathe(0.05, 0.9), sway(0.05, 1.4)) }, shower: ['rise', 'pollen', 10, 0, -60] },
  ),
  seesaw: act(3, { plank: rock(-0.36, 3) }, { idle: { plank: sway(0.06, 4.2) } }),
  fountain: act(
    2,
    { jet: reach({ scaleX: 1.6, scaleY: 2.2 }), falls: squash(0.06, 6) },
    {
      idle: { jet: breathe(0.06, 1.1), falls: breathe(0.02, 0.7) },
      shower: ['burst', 'droplet', 14, 0, -140],
    },
  ),
  telescope: act(
    2.4,
    { tube: reach({ angle: -0.4 }), star: both(appear, both(reach({ y: -44 }), rock(0.4, 3))) },
    { shower: ['rise', 'spark', 4, 44, -130] },
  ),
  windmill: act(
    3.4,
    { sails: whirl(3) },
    { idle: { sails: turn(22) }, shower: ['burst', 'leaf', 6, 0, -174] },
  ),
  treehouse: act(
    2.2,
    { friend: both(appear, rock(0.25, 3)), ladder: rock(0.16, 3), basket: rock(0.35, 3) },
    { idle: { basket: sway(0.04, 3.6) }, shower: ['drift', 'leaf', 6, 0, -200] },
  ),
  train: act(
    4.4,
    { engine: chug(0.37), wagon: chug(-0.19), last: chug(-0.67) },
    { shower: ['rise', 'puff', 4, 56, -64] },
  ),
  carousel: act(
    4.4,
    { front: gallop(0), right: gallop(2.05), left: gallop(-2.05) },
    {
      idle: { front: wander(0, 3, 5), right: wander(0, -3, 5.6), left: wander(0, 3, 6.2) },
      shower: ['rise', 'note', 6, 0, -180],
    },
  ),
};

export const HOUSE_ACT = act(
  2.2,
  { door: reach({ scaleX: 0.14 }), puppy: both(appear, hop(7, 5)), vane: circle(0, 0, 0) },
  { shower: ['rise', 'heart', 2, 0, -80] },
);

const fidget = every(2.2, 0.9, both(rock(0.14, 3), hop(8, 2)));

/** Its answer is to open, and it is gone at the end of it. */
export const PARCEL_ACT = act(
  0.9,
  {
    lid: (progress) => ({
      y: -260 * progress * (1 - progress / 2),
      angle: progress * 2,
      alpha: (1 - progress) * 3,
    }),
    box: both(squash(0.4, 2), (progress) => ({ alpha: (1 - progress) * 3 })),
  },
  { idle: { lid: fidget, box: every(2.2, 0.9, hop(8, 2)) }, shower: ['burst', 'spark', 14, 0, -44] },
);
