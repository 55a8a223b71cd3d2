import { TILE } from '../tuning.ts';

/** Nothing moves while a room turns over. It changes sides halfway. */
export const TURN_SECONDS = 0.6;

export const HOURGLASS = {
  width: 44,
  height: 64,
  /** Its sand runs for this long, so that one who falls back past it does not undo his turn. */
  restSeconds: 1.5,
  /** The firefly leads to one that is no more steps away than this. */
  leadSteps: 16,
};

/** A hanging lamp or door rights the room for one who comes this near to being under it. */
export const RIGHTING_REACH = 1.5 * TILE;

export const BEAT = {
  seconds: 2,
  warningSeconds: 0.6,
  /** The blocks that are going stay this long beside those that have come, to step across. */
  overlapSeconds: 0.3,
  earshot: 9 * TILE,
};

export const GREAT_BELL = {
  size: 3 * TILE,
  strokeSeconds: 3.5,
  /** The cuckoo calls this long before each stroke. */
  callSeconds: [1.5, 1, 0.5] as const,
  /** The clock keeps quiet for one who is this near the lamp, or has pressed nothing for this long. */
  lampRange: 4 * TILE,
  idleSeconds: 15,
};

/** Nightmares on foot fall at this speed, if they are near enough to be seen. The rest hang on. */
export const DROP = { speed: 520, range: 18 * TILE };
