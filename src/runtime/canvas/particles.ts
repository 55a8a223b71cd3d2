import { TICK_SECONDS, type Point } from '../../sim/game.ts';
import { nth } from '../../sim/lists.ts';
import { lerp } from '../../sim/math.ts';
import type { Painter } from './painter.ts';

/** A picture thrown through the air. Its place follows from its age, so it is smooth at any frame rate. */
export interface Particle extends Point {
  picture: string;
  /** Seconds that it lasts. It fades over the last third. */
  life: number;
  /** Seconds before it appears. */
  delay?: number;
  /** Units a second. */
  speedX?: number;
  speedY?: number;
  gravity?: number;
  /** Radians a second. */
  spin?: number;
  /** Its scale at birth and at death. */
  scale?: readonly [number, number];
  /** A place that it is drawn to, and reaches as it dies. */
  goal?: Point;
}

export interface Particles {
  add: (particle: Particle, now: number) => void;
  sweep: (now: number) => void;
  draw: (painter: Painter, time: number) => void;
}

const UNSCALED = [1, 1] as const;

export function createParticles(): Particles {
  let alive: { particle: Particle; bornAt: number }[] = [];
  return {
    add: (particle, now) => alive.push({ particle, bornAt: now + (particle.delay ?? 0) }),
    sweep(now) {
      alive = alive.filter(({ particle, bornAt }) => now - bornAt < particle.life);
    },
    draw(painter, time) {
      for (const { particle, bornAt } of alive) {
        // The picture is up to a tick behind the clock that particles are born by.
        if (time >= bornAt - TICK_SECONDS) drawParticle(painter, particle, Math.max(time - bornAt, 0));
      }
    },
  };
}

function drawParticle(painter: Painter, particle: Particle, age: number): void {
  const { picture, life, speedX = 0, speedY = 0, gravity = 0, spin = 0, scale = UNSCALED, goal } = particle;
  const progress = age / life;
  const x = particle.x + speedX * age;
  const y = particle.y + speedY * age + (gravity * age * age) / 2;
  const pull = progress * progress;
  painter.sprite(picture, goal ? lerp(x, goal.x, pull) : x, goal ? lerp(y, goal.y, pull) : y, {
    scaleX: lerp(scale[0], scale[1], progress),
    turn: spin * age,
    alpha: goal ? 1 : (1 - progress) * 3,
  });
}

/** A random amount either way. Cosmetic randomness stays out of the game's own stream. */
export const spread = (range: number) => (Math.random() * 2 - 1) * range;

/** A fountain of pictures. */
export function burst(
  { x, y }: Point,
  pictures: readonly [string, ...string[]],
  count: number,
  speed: number,
): Particle[] {
  return Array.from({ length: count }, (_, index) => ({
    picture: nth(pictures, index),
    x: x + spread(20),
    y,
    speedX: spread(speed * 0.7),
    speedY: -speed + spread(speed * 0.35),
    gravity: 900,
    spin: spread(7),
    life: speed / 600 + Math.random() * 0.25,
    scale: [1.2, 0.7],
  }));
}
