import { UNSMOOTHED, type Painter } from '../../../../runtime/canvas/painter.ts';
import { burst, spread, type Particle } from '../../../../runtime/canvas/particles.ts';
import { wobble } from '../../../../runtime/canvas/wobble.ts';
import spark from '../../../../shell/art/spark.svg';
import type { Point } from '../../../../sim/game.ts';
import { times } from '../../../../sim/lists.ts';
import { ease } from '../../../../sim/math.ts';
import droplet from '../../art/droplet.svg';
import { FLOWER_FACES } from '../../art/flowers/index.ts';
import halo from '../../art/halo.svg';
import { BLOOMS } from '../art/blooms.ts';
import type { Flower } from '../rules/flowers.ts';

/** How big a flower is at home, beside those of the waves. It fills a bed's width. */
const BLOOM_SIZE = 0.8;

/** A flower rooted at a point. Moments are on the clock of `time`; leave out what has not happened. */
export interface BloomPose extends Point {
  time: number;
  isMotionReduced: boolean;
  /** Gets bitmaps of its own, so keep it the same from frame to frame. */
  size?: number;
  /** It springs up. */
  plantedAt?: number;
  /** It giggles, and shakes its head. */
  tappedAt?: number;
  /** It stretches up for the water. */
  wateredAt?: number;
}

const JOY_SECONDS = 1.3;
const LONG_AGO = -100;

/** Every picture that `drawBloom`, `petalsOf` and `dropsOf` use. */
export const BLOOM_PICTURES: readonly string[] = [
  ...Object.values(BLOOMS).flatMap(({ stem, head, petal }) => [stem, head, petal]),
  ...Object.values(FLOWER_FACES),
  halo,
  spark,
  droplet,
];

/** Gusts cross the garden from the left. Between them a head is upright, which costs far less to draw. */
function gustAt(x: number, time: number): number {
  const strength = Math.max(Math.sin(time * 0.9 - x / 260) - 0.3, 0);
  return strength * strength * (0.22 + 0.14 * Math.sin(time * 3.4 - x / 50));
}

export function drawBloom(painter: Painter, flower: Flower, pose: BloomPose): void {
  const { x, y, time, isMotionReduced, size = BLOOM_SIZE } = pose;
  const { plantedAt = LONG_AGO, tappedAt = LONG_AGO, wateredAt = LONG_AGO } = pose;
  const { stem, neck, head, face, isRare } = BLOOMS[flower];
  const [planted, tapped, watered] = [time - plantedAt, time - tappedAt, time - wateredAt];
  const joy = Math.min(planted, tapped, watered);
  // Each has a clock of its own, so that they do not blink and nod as one.
  const own = time + x * 0.731 + y * 0.377;
  const motion = isMotionReduced ? 0 : 1;

  const drink = ease(watered, 0, 0.35) * ease(watered, JOY_SECONDS, 0.6);
  const stretch = (drink * 0.14 - wobble(tapped) * 0.2 - wobble(planted) * 0.5) * motion;
  const giggle = Math.sin(tapped * 17) * 0.34 * ease(tapped, JOY_SECONDS, 0);
  const angle = (gustAt(x, time) + giggle + Math.sin(watered * 9) * 0.1 * drink) * motion;
  const swell = 1 + (isMotionReduced ? 0.08 * ease(joy, JOY_SECONDS, 0) : drink * 0.14);
  const headX = x + (neck.x + angle * 16 + Math.sin(own * 1.5) * 1.3 * motion) * size;
  const headY = y + (neck.y * (1 + stretch) + Math.sin(own * 2.1) * 0.9 * motion) * size;
  const isBlinking = !isMotionReduced && own % 6.3 < 0.2;
  const mood = joy < JOY_SECONDS ? 'joy' : isBlinking ? 'asleep' : 'happy';

  if (isRare) painter.sprite(halo, headX, headY, { ...UNSMOOTHED, size: size * 0.85 });
  painter.sprite(stem, x, y, { size, pivot: 1, scaleX: 1 - stretch * 0.5, scaleY: 1 + stretch });
  painter.sprite(head, headX, headY, { size, angle, scaleX: swell });
  const [cos, sin] = [Math.cos(angle) * size * swell, Math.sin(angle) * size * swell];
  painter.sprite(
    FLOWER_FACES[mood],
    headX + face.x * cos - face.y * sin,
    headY + face.x * sin + face.y * cos,
    {
      size: size * face.size,
      angle,
      scaleX: swell,
    },
  );
}

/** The middle of its head. */
function headOf(flower: Flower, root: Point): Point {
  const { neck } = BLOOMS[flower];
  return { x: root.x + neck.x * BLOOM_SIZE, y: root.y + neck.y * BLOOM_SIZE };
}

/** What a flower lets fly when it is tapped, or opens. */
export function petalsOf(flower: Flower, root: Point, count = 7): Particle[] {
  const { petal } = BLOOMS[flower];
  return burst(headOf(flower, root), [petal, petal, spark], count, 330);
}

/** A little shower over it. */
export function dropsOf(flower: Flower, root: Point): Particle[] {
  const { x, y } = headOf(flower, root);
  return times(9, (index) => ({
    picture: droplet,
    x: x + spread(30),
    y: y - 62,
    speedY: 90,
    gravity: 700,
    life: 0.42,
    delay: index * 0.055,
  }));
}
