import hand from '../../../../shell/art/hand.svg';
import { CLOUD_ICON, CLOUD_SPENT_ICON, PILLOW_ICON } from '../../art/characters/index.ts';
import pj from '../../art/characters/pj-face.svg';
import sister from '../../art/characters/sister/face.svg';
import { HINT_PICTURES, THINGS } from '../../art/things/index.ts';
import type { MakerIds } from '../../words/maker.ts';
import dusk from './art/dusk.svg';
import handle from './art/handle.svg';
import { pieceFor } from './palette.ts';

// A mime shows what a piece does to a child who cannot read. Its stage is four pictures wide and two high.

export interface Pose {
  /** From 0 at the left to 3 at the right. */
  x: number;
  /** From 0 at the top to 1 at the foot. */
  y: number;
  size: number;
  degrees: number;
  opacity: number;
}

/** A picture, and how it stands at first, after the cause, and after the effect. */
export interface Actor {
  picture: string;
  poses: [Pose, Pose, Pose];
}

export type Mime = readonly Actor[];

/** `who` is a picture, or a piece's symbol. Each pose says only what has changed since the one before. */
function actor(who: string, first: Partial<Pose>, cause?: Partial<Pose>, effect?: Partial<Pose>): Actor {
  const start = { x: 1.5, y: 0.5, size: 1, degrees: 0, opacity: 1, ...first };
  const poses: Actor['poses'] = [start, { ...start, ...cause }, { ...start, ...cause, ...effect }];
  return { picture: pieceFor(who)?.picture ?? who, poses };
}

const UNSEEN = { opacity: 0 };
const SEEN = { opacity: 1 };
const FADED = { opacity: 0.2 };
const POPPED = { opacity: 0, size: 1.8, degrees: 30 };
const STILL = {};

const gate = (symbol: string, [from, to] = [0.5, -0.8]) =>
  actor(symbol, { x: 2.6, y: from, size: 1.9 }, STILL, { y: to });
const cloudAt = (x: number, y: number) =>
  actor(CLOUD_ICON, { x, y, size: 0, ...UNSEEN }, { size: 1.2, ...SEEN });
const HOOKING = [actor('o', { x: 0.6, y: 0.4, size: 1.6 }), cloudAt(0.6, 0.85)];
const OPENING = [...HOOKING, gate('G')];
const LIGHTING = [actor(THINGS.halo, { x: 0.6, size: 0 }, { size: 3.5 }), cloudAt(0.6, 0.5)];
const TAKING_TURNS = [
  actor('V', { x: 0.7, size: 1.4 }, FADED, SEEN),
  actor('v', { x: 2.3, size: 1.4, ...FADED }, SEEN, FADED),
];
const FLOOR = [0, 1, 2, 3].map((x) => actor('#', { x, y: 1.35, size: 1.2 }));

export const MIMES = {
  shelf: [actor('=', { y: 0.75, size: 1.7 }), actor(pj, { y: 1.2 }, { y: -0.25 }, { y: 0 })],
  biscuit: [actor('B', { y: 1 }, STILL, POPPED), actor(pj, { x: 0, y: 0 }, { x: 1.5, y: 0.1 }, { y: 1 })],
  block: [
    actor('X', { x: 2.2, size: 1.2 }, STILL, POPPED),
    actor(PILLOW_ICON, { x: 0.2, degrees: -50 }, { x: 1.4, degrees: 40 }),
  ],
  bed: [
    actor('b', { x: 0.3, size: 1.5 }, STILL, { x: 1.9 }),
    actor(handle, { size: 0.7 }, { x: 3 }),
    actor(hand, { x: 1.6, y: 1 }, { x: 3.1 }, UNSEEN),
  ],
  train: [...FLOOR, actor('R', { x: 0.2, y: 0.35, size: 1.4 }, { x: 1.5 }, { x: 2.8 })],
  bubble: [
    ...[0.6, 1.5, 2.4].flatMap((x) => [
      actor(CLOUD_SPENT_ICON, { x, y: 0, size: 0.8 }),
      actor(CLOUD_ICON, { x, y: 0, size: 0 }, STILL, { size: 0.9 }),
    ]),
    actor('+', { x: 2, y: 1 }, STILL, POPPED),
    actor(pj, { x: 0, y: 1 }, { x: 1.5 }),
  ],
  key: [
    actor('E', { x: 2.5, size: 1.9 }),
    actor(THINGS.padlock, { x: 2.5, y: 0.8 }, STILL, POPPED),
    actor('K', { x: 0.2, size: 1.2 }, { x: 1.7, y: 0.8 }),
  ],
  sign: [
    actor('?', { size: 1.9 }),
    actor(HINT_PICTURES.run, { y: 0.25, size: 0 }, STILL, { size: 0.7 }),
    actor(hand, { x: 3, y: 1 }, { x: 1.8, y: 0.8 }, { x: 2.6 }),
  ],
  guard: [
    actor('g', { x: 2, y: 1, size: 1.2 }, STILL, POPPED),
    actor(pj, { x: 0, y: 0 }, { x: 2 }, { y: 1 }),
  ],
  gobbler: [
    actor(CLOUD_ICON, { x: 2.5, size: 1.2 }, STILL, { size: 0 }),
    actor('e', { x: 0.2, size: 1.4 }, { x: 1.4 }, { x: 2.3, size: 1.8 }),
  ],
  tiptoe: [
    actor(pj, { x: 3 }, { x: 3.4, ...FADED }, { x: 3, ...SEEN }),
    actor('n', { x: 0.1, size: 1.4 }, { x: 1.7, degrees: 10 }),
  ],
  fog: [
    actor('%', { size: 2 }),
    actor(THINGS.noCloud, { size: 0 }, STILL, { size: 1.4 }),
    actor(CLOUD_ICON, { x: 0 }, { x: 1.5 }, POPPED),
  ],
  sunGate: OPENING,
  hook: OPENING,
  moonGate: [...HOOKING, gate('H', [-0.8, 0.5])],
  fightGate: [
    actor('t', { x: 1.1, y: 0.8, size: 1.2 }, POPPED),
    actor(PILLOW_ICON, { x: 0, degrees: -50 }, { x: 0.7, degrees: 40 }),
    gate('F'),
  ],
  moonflower: [...LIGHTING, actor('L', { x: 2.4, size: 0.6 }, STILL, { size: 1.8 })],
  shadow: [...LIGHTING, actor('_', { x: 2.4, size: 1.6 }, STILL, FADED)],
  moth: [THINGS.halo, 'l'].map((who) =>
    actor(who, { x: 0.3, y: 0.7, size: 1.6 }, { x: 1.5, y: 0.3 }, { x: 2.7, y: 0.6 }),
  ),
  owl: [
    ...FLOOR,
    actor(dusk, { size: 5, ...UNSEEN }, STILL, SEEN),
    actor('N', { y: -1.6, size: 1.5 }, { y: 0.3 }),
  ],
  bear: [
    actor('$', { x: -0.3, size: 1.7 }, { x: 0.5 }, { x: 1.4 }),
    actor(pj, { x: 1.3 }, { x: 2.2 }, { x: 3 }),
  ],
  tick: TAKING_TURNS,
  tock: TAKING_TURNS,
  hourglass: [
    actor('U', { x: 2.2, size: 1.5 }, STILL, { degrees: 180 }),
    actor(pj, { x: 0, y: 1 }, { x: 1.2 }, { y: 0, degrees: 180 }),
  ],
  greatBell: [
    actor('&', { x: 2.2, size: 1.6 }, { degrees: -25 }, { degrees: 10 }),
    actor(pj, { x: 0, y: 0, degrees: 180 }, { x: 1.2 }, { y: 1, degrees: 0 }),
  ],
  bell: [
    ...[pj, sister].flatMap((sheep, x) => [
      actor('!', { x, y: 0, size: 1.3 }, { degrees: 25 }),
      actor(sheep, { x, y: 1.2 }, { y: 0.6 }),
    ]),
    gate('G'),
  ],
  hoop: [
    actor('@', { x: 0.2, y: 0.8, size: 1.2 }),
    actor('@', { y: 0.2, size: 1.2 }),
    actor('!', { x: 2.9, size: 1.6 }, STILL, { degrees: -25 }),
    actor(THINGS.ball, { x: 0.2, y: 0.8, size: 0.7 }, { x: 1.5, y: 0.2 }, { x: 2.4, y: 0.7 }),
  ],
} satisfies Record<MakerIds<'introductions'>, Mime>;
