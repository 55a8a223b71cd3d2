import { hasTarget, movesFrom, SLOP } from './dream-moves.js';

/** Means to swing 80 ms after a thing comes in reach, and is `late` by up to as much again, either way. */
export const slowPillow = (isInReach) => (late) => {
  let ticks = 0;
  return (state) => {
    ticks = isInReach(state) ? ticks + 1 : 0;
    return ticks > SLOP + late;
  };
};

const pillow = slowPillow(hasTarget);

export const slowMovesFrom = (state) => movesFrom(state).map((move) => ({ ...move, pillow }));
