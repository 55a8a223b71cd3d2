import { ease } from '../../../sim/math.ts';
import type { Room } from '../rules/room/room.ts';
import { createTrial, type Take } from '../rules/trial.ts';
import type { Company } from '../view/company.ts';
import { drawGhost } from '../view/ghosts/figure.ts';
import { facing } from '../view/ghosts/overturned.ts';
import { createGhost } from './ghost.ts';

/** Fainter than a ghost that is there to be watched, so that its clouds are never taken for real ones. */
const STRENGTH = 0.85;
const FADE_SECONDS = 0.6;

/** A ghost that sets off with the player, and fades away at the way out. */
export function createRival(room: Room, { seats, recording }: Take): Company {
  const ghost = createGhost(createTrial(room, seats), recording);
  return {
    update: () => ghost.tick(),
    draw(painter, moment, blend) {
      drawGhost(
        ...facing(moment, painter, ghost.momentAt(moment, blend)),
        STRENGTH * ease(ghost.secondsOver(), FADE_SECONDS, 0),
      );
    },
  };
}
