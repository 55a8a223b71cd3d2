import { happened } from '../events.ts';
import { TILE } from '../tuning.ts';
import { hasLasted, roam, sideOf, slide, turnRound, within, type Behaviour } from './moves.ts';
import { switchTo } from './nightmares.ts';

export const GUARD = {
  walkSpeed: 50,
  leash: 1.5 * TILE,
  sight: { x: 8 * TILE, y: 3 * TILE },
  /** One who walks straight up to swing arrives just as it shoves. */
  shoveRange: { x: 4.5 * TILE, y: 1.5 * TILE },
  braceSeconds: 0.65,
  shoveSpeed: 320,
  shoveSeconds: 0.5,
  restSeconds: 0.8,
  /** Long enough to land behind it, turn round and swing. */
  turnSeconds: 0.9,
};

/** A Pillow Guard marches behind its pillow, braces, then shoves. It is slow to turn round. */
export const march: Behaviour = ({ level }, guard, inReach, events) => {
  if (guard.mode === 'roaming') {
    const seen = within(GUARD.sight, guard, inReach);
    // One in front keeps it busy, so a partner can come up behind.
    const ahead = seen.filter((player) => sideOf(player, guard) === guard.facing);
    if (seen.length === 0) roam(level, guard, GUARD.walkSpeed, GUARD.leash);
    else if (ahead.length === 0) switchTo(guard, 'startled');
    else if (within(GUARD.shoveRange, guard, ahead).length === 0)
      slide(level, guard, guard.facing * GUARD.walkSpeed);
    else {
      switchTo(guard, 'windingUp');
      happened(events, 'guardBraced', guard);
    }
  } else if (guard.mode === 'startled' && hasLasted(guard, GUARD.turnSeconds)) {
    turnRound(guard);
    switchTo(guard, 'roaming');
  } else if (guard.mode === 'windingUp' && hasLasted(guard, GUARD.braceSeconds)) {
    switchTo(guard, 'attacking');
    happened(events, 'guardShoved', guard);
  } else if (guard.mode === 'attacking') {
    slide(level, guard, guard.facing * GUARD.shoveSpeed);
    if (hasLasted(guard, GUARD.shoveSeconds)) switchTo(guard, 'resting');
  } else if (guard.mode === 'resting' && hasLasted(guard, GUARD.restSeconds)) switchTo(guard, 'roaming');
};
