import { TILE } from '../tuning.ts';

/** It rings for less time than it takes to run between bells that are thirteen tiles apart. */
export const BELL = { size: 66, seconds: 1.3 };

export const SEE_SAW = {
  length: 6 * TILE,
  /** Of its top above the floor, in the middle, and how far an end swings either way. */
  height: 47,
  swing: 32,
  /** Swings a second, under somebody who stands on it and under a stamp. */
  lean: 4,
  slam: 16,
  /** Feet this near its top are on it, so it can be walked onto, up and down. */
  grip: 20,
  /** A stamp waits this long for a partner who is in mid-hop, so two who only bounce are flung too. */
  stampSeconds: 0.7,
  /** Of the feet above the floor, at the top of a fling. */
  flingHeight: 7.25 * TILE,
};

export const BALL = {
  /** Larger than it looks. */
  size: 60,
  speed: 400,
  leastSeconds: 0.6,
  /** The height of a flight, as a share of its length. */
  arch: 0.3,
  /** Between two hoops it goes to and fro for this many hits. */
  rally: 6,
};

export const FIREWORKS = {
  seconds: 12,
  gapSeconds: 0.4,
  across: 7 * TILE,
  lowest: 3 * TILE,
  highest: 6.5 * TILE,
};

/** They may be this much further apart, up and down, than elsewhere, so that one can jump on a gallery over the other. */
export const GALLERY_LEEWAY = TILE / 2;

/** A firefly steadies a player this near her post, until she has pulled away for this long. */
export const STEADY = { range: 1.25 * TILE, seconds: 1.6 };
