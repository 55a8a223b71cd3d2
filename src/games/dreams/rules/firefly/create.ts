import type { Point } from '../../../../sim/game.ts';
import type { Firefly } from '../state.ts';
import { FIREFLY } from '../tuning.ts';

export function createFirefly({ x, y }: Point): Firefly {
  return {
    x,
    y: y - 2 * FIREFLY.height,
    facing: 1,
    way: { x, y },
    cue: null,
    cueTicks: 0,
    post: null,
    tugged: 0,
    waited: 0,
    helping: null,
    nearest: null,
    stuck: 0,
    rescues: 0,
    idle: 0,
  };
}
