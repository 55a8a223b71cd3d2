import type { Ambient } from '../../../../runtime/canvas/ambience.ts';
import type { FieldShape } from '../../../../sim/field.ts';
import type { Point } from '../../../../sim/game.ts';
import { CALLS } from '../../audio/calls.ts';
import bee from './bee.svg';
import bird from './bird.svg';
import cloud from './cloud.svg';
import leaf from './leaf.svg';
import shirt from './shirt.svg';
import smoke from './smoke.svg';
import star from './star.svg';

/** Places in a garden's picture that its life is tied to. */
interface Landmarks {
  chimney: Point;
  hive: Point;
  /** The gap on the washing line. */
  pegs: Point;
  /** Clear of the roof and the tree, which a cloud would be drawn over. */
  openSky: Point;
  stars: readonly Point[];
}

const WIDE: Landmarks = {
  chimney: { x: 199, y: 230 },
  hive: { x: 826, y: 424 },
  pegs: { x: 485, y: 371 },
  openSky: { x: 420, y: 236 },
  stars: [
    { x: 400, y: 244 },
    { x: 500, y: 280 },
    { x: 700, y: 236 },
    { x: 820, y: 226 },
    { x: 140, y: 262 },
  ],
};

const TALL: Landmarks = {
  chimney: { x: 123, y: 254 },
  hive: { x: 530, y: 626 },
  pegs: { x: 493, y: 789 },
  openSky: { x: 200, y: 200 },
  stars: [
    { x: 170, y: 226 },
    { x: 250, y: 250 },
    { x: 410, y: 218 },
    { x: 300, y: 110 },
    { x: 500, y: 150 },
  ],
};

type Life = (landmarks: Landmarks) => Ambient[];

export const chimneySmoke: Life = ({ chimney }) =>
  [0, 1, 2].map((i) => ({
    picture: smoke,
    x: chimney.x + 3 * i,
    y: chimney.y,
    motion: { kind: 'rise', height: 64 },
    period: 7,
    phase: i / 3,
    scale: 1 - 0.15 * i,
  }));

export const bees: Life = ({ hive }) =>
  [0, 1].map((i) => ({
    picture: bee,
    x: hive.x,
    y: hive.y + 14 * i,
    motion: { kind: 'wander', x: 34 - 8 * i, y: 9 },
    period: 7 - 2 * i,
    phase: 0.3 + 0.4 * i,
    scale: 0.8,
    height: 14,
    answer: { move: 'somersault', sound: CALLS.bee },
  }));

export const birds: Life = ({ openSky }) =>
  [0, 1].map((i) => ({
    picture: bird,
    x: openSky.x + 50 - 40 * i,
    y: openSky.y + 30 + 14 * i,
    motion: { kind: 'drift', direction: 1, bob: 6 },
    period: 44,
    scale: 0.9 - 0.25 * i,
    flap: 2 + 0.5 * i,
    height: 20,
    answer: { move: 'somersault', sound: CALLS.bird },
  }));

export const smallCloud: Life = ({ openSky }) => [
  { picture: cloud, ...openSky, motion: { kind: 'wander', x: 30, y: 2 }, period: 50, scale: 0.5 },
];

export const washing: Life = ({ pegs }) => [
  { picture: shirt, ...pegs, motion: { kind: 'sway', pivot: 'top', angle: 6 }, period: 4 },
];

export const blownLeaves: Life = ({ openSky }) =>
  [0, 1, 2, 3].map((i) => ({
    picture: leaf,
    x: openSky.x,
    y: openSky.y + 50 + 40 * i,
    motion: { kind: 'drift', direction: 1, bob: 18 },
    period: 15 + 2 * i,
    phase: i / 4,
    flap: 0.7,
  }));

export const twinkles: Life = ({ stars }) =>
  stars.map((place, i) => ({
    picture: star,
    ...place,
    motion: { kind: 'glow', dimmest: 0.2 },
    period: 3 + 0.6 * i,
    phase: i / stars.length,
  }));

/** Sets the same life in both gardens. */
export function ambience(...lives: Life[]): Record<FieldShape, readonly Ambient[]> {
  return {
    wide: lives.flatMap((life) => life(WIDE)),
    tall: lives.flatMap((life) => life(TALL)),
  };
}
