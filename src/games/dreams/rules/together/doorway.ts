import { distance } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { blowBubble } from '../player/bubble.ts';
import type { Door } from '../room/room.ts';
import type { DreamState, Player } from '../state.ts';
import { TOGETHER } from '../tuning.ts';
import { isFollowing, isPlaying, partnerOf } from './partners.ts';

export function isOnDoorstep(player: Player, door: Door): boolean {
  return distance(player, door) < TOGETHER.doorstep;
}

/**
 * Whether everybody is ready for a door that one has asked for. Both may ask. Or he may stand quite still in it,
 * which nobody does by pressing at random, and a bubble fetches her unless she keeps going the other way.
 */
export function gatherAt(
  state: DreamState,
  player: Player,
  door: Door,
  isLed: boolean,
  events: DreamEvent[],
): boolean {
  const partner = partnerOf(state, player);
  if (!partner || (partner.calling && isOnDoorstep(partner, door))) return true;
  if (!isPlaying(player) && isPlaying(partner)) {
    // He has only been left there.
    Object.assign(player, { calling: null, doorway: -1 });
    return false;
  }

  const gap = distance(partner, door);
  const calling = (player.calling ??= { ticks: 0, furthest: gap });
  const isRefused = !partner.bubble && partner.idle === 0 && gap > calling.furthest;
  calling.furthest = Math.max(calling.furthest, gap);
  const due = toTicks(TOGETHER.callSeconds);
  // Nobody need be asked who is not playing.
  if (!isPlaying(partner)) calling.ticks = due;
  else if (isRefused) calling.ticks = 0;
  else if (player.idle > 0) calling.ticks += 1;
  else calling.ticks = isLed ? calling.ticks + 0.5 : 0;
  if (calling.ticks < due) return false;
  // One who is led may not stop for long enough to see her arrive.
  if (isLed || isOnDoorstep(partner, door)) return true;
  if (!isFollowing(partner)) blowBubble(partner, null, events);
  return false;
}
