import type { FieldSize } from '../../sim/field.ts';
import { lerp, FULL_CIRCLE } from '../../sim/math.ts';
import { isCreature, type Creature, type Life } from './life.ts';
import type { Painter } from './painter.ts';

/** How a piece of scenery moves about its place. Distances are in field units, angles in degrees. */
export type Motion =
  /** Crosses the whole backdrop once a period and comes round again, rising and dipping by `bob`. */
  | { kind: 'drift'; direction: 1 | -1; bob: number }
  /** Loops in a figure of eight. With `x: 0` it only bobs. */
  | { kind: 'wander'; x: number; y: number }
  /** Rocks about the middle of its top or bottom edge, which is then its place. */
  | { kind: 'sway'; pivot: 'top' | 'bottom'; angle: number }
  /** Fades between `dimmest` and full opacity. */
  | { kind: 'glow'; dimmest: number }
  /** Floats up by `height` (down if negative), fading in and out. */
  | { kind: 'rise'; height: number };

/** One moving thing in the scenery. With an `answer` and a `height`, it is also a creature. */
export interface Ambient extends Partial<Creature> {
  picture: string;
  /** Its centre, in the backdrop's own coordinates. */
  x: number;
  y: number;
  motion: Motion;
  /** Seconds for one cycle of the motion. */
  period: number;
  /** Where in the cycle it starts, from 0 to 1. */
  phase?: number;
  scale?: number;
  /** Wing beats a second. */
  flap?: number;
  /** It has no sharp edge, like a beam of light or a fog, so it can be drawn more cheaply. */
  isSoft?: boolean;
}

/** A drifter goes this far past the backdrop's edge before it comes round again. */
const WINGS = 160;

/** Under reduced motion, pass 0 for `seconds`. */
export function drawAmbient(
  painter: Painter,
  { width, margin }: FieldSize,
  seconds: number,
  ambient: Ambient,
  life?: Life,
): void {
  const { picture, motion, period, phase = 0, scale = 1, flap = 0, isSoft = false } = ambient;
  const cycle = (seconds / period + phase) % 1;
  const wave = Math.sin(cycle * FULL_CIRCLE);
  const pose = {
    size: scale,
    scaleY: 0.8 + 0.2 * Math.cos(seconds * flap * FULL_CIRCLE),
    angle: 0,
    alpha: 1,
    pivot: 0.5,
    isUnsmoothed: isSoft || (motion.kind === 'glow' && flap === 0),
  };
  let { x, y } = ambient;

  switch (motion.kind) {
    case 'drift': {
      const lap = width + 2 * (margin.side + WINGS);
      x = ((x + WINGS + lap * (1 + motion.direction * cycle)) % lap) - WINGS;
      y += motion.bob * Math.sin(seconds * 1.3 + phase * FULL_CIRCLE);
      break;
    }
    case 'wander':
      x += motion.x * wave;
      y += motion.y * Math.sin(cycle * FULL_CIRCLE * 2);
      break;
    case 'sway':
      pose.angle = (wave * motion.angle * FULL_CIRCLE) / 360;
      pose.pivot = motion.pivot === 'top' ? 0 : 1;
      break;
    case 'glow':
      pose.alpha = lerp(motion.dimmest, 1, (wave + 1) / 2);
      break;
    case 'rise':
      y -= motion.height * cycle;
      pose.alpha = Math.sin(cycle * Math.PI);
      break;
  }
  if (life && isCreature(ambient)) life.draw(painter, ambient, x - margin.side, y - margin.top, pose);
  else painter.sprite(picture, x - margin.side, y - margin.top, pose);
}
