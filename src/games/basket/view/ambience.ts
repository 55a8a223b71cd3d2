import type { Painter } from '../../../runtime/canvas/painter.ts';
import { lerp } from '../../../sim/math.ts';
import type { Ambient } from '../art/land-art.ts';
import { TURN, type Moment } from './moment.ts';

/** A drifter goes this far past the backdrop's edge before it comes round again. */
const WINGS = 160;

export function drawAmbient(painter: Painter, { state, time, isCalm }: Moment, ambient: Ambient): void {
  const { width, margin } = state.field;
  const { picture, motion, period, phase = 0, scale = 1, flap = 0 } = ambient;
  const seconds = isCalm ? 0 : time;
  const cycle = (seconds / period + phase) % 1;
  const wave = Math.sin(cycle * TURN);
  const pose = {
    size: scale,
    scaleY: 0.8 + 0.2 * Math.cos(seconds * flap * TURN),
    turn: 0,
    alpha: 1,
    pivot: 0.5,
  };
  let { x, y } = ambient;

  switch (motion.kind) {
    case 'drift': {
      const lap = width + 2 * (margin.side + WINGS);
      x = ((x + WINGS + lap * (1 + motion.direction * cycle)) % lap) - WINGS;
      y += motion.bob * Math.sin(seconds * 1.3 + phase * TURN);
      break;
    }
    case 'wander':
      x += motion.x * wave;
      y += motion.y * Math.sin(cycle * TURN * 2);
      break;
    case 'sway':
      pose.turn = (wave * motion.angle * TURN) / 360;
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
  painter.sprite(picture, x - margin.side, y - margin.top, pose);
}
