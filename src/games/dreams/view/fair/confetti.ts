import { spread, type Particle } from '../../../../runtime/canvas/particles.ts';
import type { Point } from '../../../../sim/game.ts';
import { nth, times } from '../../../../sim/lists.ts';
import { FULL_CIRCLE } from '../../../../sim/math.ts';
import { EFFECTS } from '../../art/index.ts';
import { fairArt } from '../../art/things/index.ts';

/** A bunch let go, which drifts apart as it rises. */
export function balloons({ x, y }: Point, count: number, width: number): Particle[] {
  return times(count, (index) => ({
    picture: nth(fairArt().balloons, index),
    x: x + spread(width),
    y: y + spread(20),
    speedX: spread(70),
    speedY: -70 + spread(30),
    gravity: -50,
    spin: spread(0.15),
    life: 2.6 + spread(0.4),
    scale: [0.8, 1.1],
  }));
}

/** Two rings of sparks and stars, which sink as they fade. */
export function firework(at: Point): Particle[] {
  const turn = spread(1);
  return times(24, (index) => {
    const angle = turn + (index / 24) * FULL_CIRCLE;
    const speed = index % 2 === 0 ? 150 : 85;
    return {
      picture: index % 2 === 0 ? EFFECTS.star : EFFECTS.spark,
      ...at,
      speedX: Math.cos(angle) * speed,
      speedY: Math.sin(angle) * speed - 20,
      gravity: 70,
      spin: spread(3),
      life: 1.1,
      scale: index % 2 === 0 ? [0.25, 0.55] : [0.6, 1.1],
    };
  });
}
