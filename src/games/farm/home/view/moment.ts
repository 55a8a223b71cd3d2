import type { Memory } from './memory.ts';
import type { Stage } from './stage.ts';

/** The instant that a frame shows. */
export interface Moment extends Stage {
  /** Seconds on the view's clock. */
  time: number;
  isMotionReduced: boolean;
  memory: Memory;
}
