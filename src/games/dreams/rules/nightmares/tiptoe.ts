import { happened } from '../events.ts';
import { TILE } from '../tuning.ts';
import { isDazzled } from '../woods/light.ts';
import { hasLasted, pickQuarry, sideOf, slide, within, type Behaviour } from './moves.ts';
import { switchTo } from './nightmares.ts';

export const TIPTOE = {
  sight: { x: 8 * TILE, y: 3 * TILE },
  hideSeconds: 0.3,
  peekSeconds: 0.55,
  /** Slower than any runner. */
  creepSpeed: 135,
  /** Caught in the open, it stands stock-still for long enough to run up and bop it. */
  caughtSeconds: 1,
};

/** A Tiptoe hides under its bucket. While nobody looks its way it peeks out, then creeps up. At night, a lamp catches it out. */
export const creep: Behaviour = ({ level }, tiptoe, inReach, events) => {
  const isWatched = inReach.some((player) => player.facing === sideOf(tiptoe, player));
  const near = within(TIPTOE.sight, tiptoe, inReach);
  if (isDazzled(level, tiptoe)) {
    if (tiptoe.mode !== 'startled') happened(events, 'tiptoeCaught', tiptoe);
    switchTo(tiptoe, 'startled');
  } else if (tiptoe.mode === 'startled') {
    if (hasLasted(tiptoe, TIPTOE.caughtSeconds)) switchTo(tiptoe, 'resting');
  } else if (tiptoe.mode === 'resting') {
    const player = !isWatched && hasLasted(tiptoe, TIPTOE.hideSeconds) && pickQuarry(tiptoe, near);
    if (!player) return;
    tiptoe.facing = sideOf(player, tiptoe);
    switchTo(tiptoe, 'windingUp');
    happened(events, 'tiptoePeeked', tiptoe);
  } else if (isWatched && tiptoe.mode === 'attacking') {
    switchTo(tiptoe, 'startled');
    happened(events, 'tiptoeCaught', tiptoe);
  } else if (isWatched || near.length === 0) switchTo(tiptoe, 'resting');
  else if (tiptoe.mode === 'attacking') slide(level, tiptoe, tiptoe.facing * TIPTOE.creepSpeed);
  else if (hasLasted(tiptoe, TIPTOE.peekSeconds)) switchTo(tiptoe, 'attacking');
};
