import { TICK_SECONDS, type Point } from '../../sim/game.ts';
import { nth, times } from '../../sim/lists.ts';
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
  add: (particles: readonly Particle[], now: number) => void;
  sweep: (now: number) => void;
  draw: (painter: Painter, time: number) => void;
}

/** Gives every particle the same fields, which lets the browser read them without making garbage. */
function launch(particle: Particle, now: number) {
  const { picture, x, y, life, delay = 0, speedX = 0, speedY = 0, gravity = 0, spin = 0, goal } = particle;
  const [from, to] = particle.scale ?? [1, 1];
  const pose = { scaleX: from, angle: 0, alpha: 1 };
  return { picture, x, y, life, bornAt: now + delay, speedX, speedY, gravity, spin, from, to, goal, pose };
}

type Flight = ReturnType<typeof launch>;

export function createParticles(): Particles {
  const alive: Flight[] = [];
  return {
    add(particles, now) {
      for (const particle of particles) alive.push(launch(particle, now));
    },
    sweep(now) {
      // In place, because this runs every tick.
      let kept = 0;
      for (const flight of alive) if (now - flight.bornAt < flight.life) alive[kept++] = flight;
      alive.length = kept;
    },
    draw(painter, time) {
      // The picture is up to a tick behind the clock that particles are born by.
      for (const flight of alive) if (time >= flight.bornAt - TICK_SECONDS) drawFlight(painter, flight, time);
    },
  };
}

function drawFlight(painter: Painter, flight: Flight, time: number): void {
  const { picture, life, speedX, speedY, gravity, spin, from, to, goal, pose } = flight;
  const age = Math.max(time - flight.bornAt, 0);
  const progress = age / life;
  const x = flight.x + speedX * age;
  const y = flight.y + speedY * age + (gravity * age * age) / 2;
  const pull = progress * progress;
  pose.scaleX = lerp(from, to, progress);
  pose.angle = spin * age;
  pose.alpha = goal ? 1 : (1 - progress) * 3;
  painter.sprite(picture, goal ? lerp(x, goal.x, pull) : x, goal ? lerp(y, goal.y, pull) : y, pose);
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
  return times(count, (index) => ({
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
