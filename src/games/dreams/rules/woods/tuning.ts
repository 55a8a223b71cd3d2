import { TILE } from '../tuning.ts';

/** How far each kind of lamp shines. A leap from the end of a loose cloud just clears its light. */
export const LIGHT = { cloud: 4 * TILE, hooked: 6.5 * TILE, moth: 4 * TILE, bear: 13 * TILE };

/**
 * A flower or a shadow soaks up light quickly and loses one a tick. It has changed while it holds more than
 * `enough`, so it stays changed for half a second after the light has gone.
 */
export const SOAK = { enough: 10, gain: 3, most: 40 };

export const MOTH = {
  reach: 1.75 * TILE,
  stirSeconds: 0.3,
  /** Slower than a gentle player runs, or climbs. */
  speed: { across: 150, upright: 75 },
  /** It shines on for this long where it stops, and flickers for the last of it. */
  restSeconds: 4,
  warningSeconds: 1.2,
  homewardSpeed: 600,
};

export const BEAR = {
  /** From its nose, which is its point, to its tail. */
  length: 5 * TILE,
  height: 3.25 * TILE,
  /** Only its head catches him. */
  muzzle: 1.5 * TILE,
  /** It wakes as he comes this near, and gives him this start. */
  hearing: 6 * TILE,
  wakeSeconds: 1.6,
  headStart: 3 * TILE,
  /** It dawdles at his heels, and gallops when it is about to be left out of sight. */
  near: { gap: 2.5 * TILE, speed: 95 },
  far: { gap: 6.5 * TILE, speed: 260 },
  climbSpeed: 150,
  /** How long it stops for a cloud, and after it has bumped into him. */
  hugSeconds: 0.6,
  sorrySeconds: 1.6,
  /** The chase is over this far short of the den, and it sits down this far short. */
  finish: 6 * TILE,
  seat: 2 * TILE,
  /** Hurrying to its den. */
  homeSpeed: 440,
  /** A sun gate stays shut for this much of its joy, so that nobody runs on and misses it. */
  joySeconds: 2.6,
};
