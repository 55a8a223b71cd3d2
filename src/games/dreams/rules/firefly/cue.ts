import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { lairTarget } from '../boss/targets.ts';
import { isSolid } from '../player/collision.ts';
import { tileUnder } from '../room/room.ts';
import type { Chore, DreamState, Firefly, Player } from '../state.ts';
import { FIREFLY, HELD, TILE } from '../tuning.ts';

/** The pillow for something in reach, jump for a climb, a gap or Lunafur's sweep, and an arrow if he stops. */
export function cueFor(
  { level }: DreamState,
  player: Player,
  { way, idle }: Firefly,
  chore: Chore | null,
  steps: Point[],
): Firefly['cue'] {
  const { boss } = level;
  if (player.calling) return null;
  const toHit =
    lairTarget(level, player) ?? ((chore?.kind === 'nightmare' || chore?.kind === 'block') && chore.at);
  if (toHit && distance(toHit, player) < FIREFLY.swingCue && player.y - toHit.y < 2.5 * TILE) return 'swing';
  const isOverDrop = ({ x, y }: Point) =>
    y <= player.y + TILE &&
    [0, 1, 2, 3].every((down) => {
      const row = y / TILE + down;
      return (
        !isSolid(level, Math.floor(x / TILE), row) && tileUnder(level.room, { x, y: row * TILE }) !== 'shelf'
      );
    });
  const isGapAhead = steps.slice(0, FIREFLY.leadSteps).some(isOverDrop);
  if (boss?.draught || way.y < player.y - TILE / 2 || isGapAhead) return 'jump';
  if (idle < toTicks(FIREFLY.cueSeconds)) return null;
  if (Math.abs(way.x - player.x) >= HELD.overWay) return way.x < player.x ? 'left' : 'right';
  // Standing almost under it, he may think that he has arrived. A jump leans the rest of the way.
  return boss && boss.mask !== 'open' ? null : 'jump';
}

/** A cue stays long enough to be taken in. */
export function showCue(firefly: Firefly, cue: Firefly['cue']): void {
  firefly.cueTicks = Math.max(firefly.cueTicks - 1, 0);
  if (firefly.cueTicks === 0) firefly.cue = cue;
  if (cue === firefly.cue && cue) firefly.cueTicks = toTicks(FIREFLY.cueSeconds);
}

/** The arrow that goes with a jump, where jumping straight up would lead nowhere, such as under a ledge. */
export function leanOf({ x, firefly }: Player): 'left' | 'right' | null {
  if (firefly?.cue !== 'jump' || Math.abs(firefly.way.x - x) < HELD.overWay) return null;
  return firefly.way.x < x ? 'left' : 'right';
}
