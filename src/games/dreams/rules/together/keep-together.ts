import type { DreamEvent } from '../events.ts';
import { GALLERY_LEEWAY } from '../fair/tuning.ts';
import { barAt } from '../firefly/chores.ts';
import { blowBubble } from '../player/bubble.ts';
import { bodyBox, isBlocked, touches } from '../player/collision.ts';
import { returnAll } from '../player/health.ts';
import { HUB } from '../room/room.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { TILE, TOGETHER } from '../tuning.ts';
import { isAhead, isFollowing, isPlaying } from './partners.ts';

/** Sends one who is left behind, or shut out by a gate, after the other. With both down, it is back to the lamp. */
export function keepTogether(state: DreamState, events: DreamEvent[]): void {
  const { level, players } = state;
  if (state.passage) return;
  if (players.every(isFollowing)) returnAll(state);
  const [first, second] = players;
  if (!second || players.some(isFollowing)) return;

  const [ahead, behind] = isAhead(state, second, first) ? [second, first] : [first, second];
  const reach = level.boss ? TOGETHER.lairReach : TOGETHER.reach;
  const leeway = level.room.players > 1 ? GALLERY_LEEWAY : 0;
  if (Math.abs(first.x - second.x) > reach.x || Math.abs(first.y - second.y) > reach.y + leeway)
    blowBubble(
      isLost(level, ahead, behind) || leadsBack(level, behind, ahead) ? ahead : behind,
      null,
      events,
    );
  else if (events.some(({ type }) => type === 'gateMoved') && isGateBetween(level, behind, ahead))
    blowBubble(behind, null, events);
}

/** One who has dropped far below the other, with nothing under him, is leading nowhere. */
function isLost(level: Level, player: Player, other: Player): boolean {
  const shaft = { ...bodyBox(player), top: player.y, bottom: level.room.rows * TILE };
  const isFalling = !player.footing && player.y - other.y > TOGETHER.reach.y;
  return isFalling && !isBlocked(level, shaft) && !touches(level, shaft, 'shelf');
}

/** Going back takes along a partner who is not playing. The hub has no wrong way, so there it takes any who is not going on. */
function leadsBack({ id }: Level, behind: Player, ahead: Player): boolean {
  const isLeaving = (one: Player, other: Player) => one.speedX * (one.x - other.x) > 0;
  if (!isPlaying(ahead)) return isPlaying(behind);
  return id === HUB && isLeaving(behind, ahead) && !isLeaving(ahead, behind);
}

function isGateBetween(level: Level, from: Player, to: Player): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down)) / (TILE / 2));
  for (let step = 1; step < steps; step++) {
    const y = Math.ceil((from.y + (down * step) / steps) / TILE) * TILE;
    if (barAt(level, { x: from.x + (across * step) / steps, y })?.tile.endsWith('Gate')) return true;
  }
  return false;
}
