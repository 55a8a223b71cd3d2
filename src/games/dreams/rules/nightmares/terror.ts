import { happened } from '../events.ts';
import { TILE } from '../tuning.ts';
import { hasLasted, pickQuarry, roam, sideOf, slide, within, type Behaviour } from './moves.ts';
import { LEAP_SECONDS, switchTo } from './nightmares.ts';

export const TERROR = {
  walkSpeed: 70,
  leash: 2 * TILE,
  sight: { x: 5 * TILE, y: 1.5 * TILE },
  crouchSeconds: 0.6,
  lungeSpeed: 360,
  restSeconds: 0.9,
};

/** A Sleepy Terror crouches, then lunges. */
export const prowl: Behaviour = ({ level }, terror, inReach, events) => {
  if (terror.mode === 'roaming') {
    roam(level, terror, TERROR.walkSpeed, TERROR.leash);
    const player = pickQuarry(terror, within(TERROR.sight, terror, inReach));
    if (!player) return;
    terror.facing = sideOf(player, terror);
    switchTo(terror, 'windingUp');
    happened(events, 'terrorCrouched', terror);
  } else if (terror.mode === 'windingUp' && hasLasted(terror, TERROR.crouchSeconds)) {
    switchTo(terror, 'attacking');
    happened(events, 'terrorLunged', terror);
  } else if (terror.mode === 'attacking') {
    slide(level, terror, terror.facing * TERROR.lungeSpeed);
    if (hasLasted(terror, LEAP_SECONDS)) switchTo(terror, 'resting');
  } else if (terror.mode === 'resting' && hasLasted(terror, TERROR.restSeconds)) switchTo(terror, 'roaming');
};
