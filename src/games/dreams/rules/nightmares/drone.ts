import { happened } from '../events.ts';
import { BODY, TILE } from '../tuning.ts';
import { hasLasted, pickQuarry, roam, sideOf, type Behaviour } from './moves.ts';
import { switchTo } from './nightmares.ts';
import { fireAt } from './shots.ts';

export const DRONE = { speed: 45, leash: 1.5 * TILE, windUpSeconds: 0.9, restSeconds: 1.9 };

/** A Drowsy Drone glows, then fires. */
export const hover: Behaviour = ({ level, players }, drone, inReach, events) => {
  if (drone.mode !== 'windingUp') {
    roam(level, drone, DRONE.speed, DRONE.leash);
    if (!hasLasted(drone, DRONE.restSeconds) || !pickQuarry(drone, inReach)) return;
    switchTo(drone, 'windingUp');
    happened(events, 'droneWoundUp', drone);
    return;
  }

  const player = players[drone.quarry] ?? players[0];
  drone.facing = sideOf(player, drone);
  // One that he leaves behind gives up, so every shot comes from a wind-up that was seen.
  if (!inReach.includes(player)) switchTo(drone, 'resting');
  else if (hasLasted(drone, DRONE.windUpSeconds)) {
    fireAt(level, drone, { x: player.x, y: player.y - BODY.height / 2 }, drone.id, events);
    switchTo(drone, 'resting');
  }
};
