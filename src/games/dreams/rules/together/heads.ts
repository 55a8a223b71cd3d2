import { moveAcross, moveDown, moveUp } from '../player/collision.ts';
import type { DreamState, Player } from '../state.ts';
import { BODY, HEAD } from '../tuning.ts';
import { partnerOf } from './partners.ts';

export function isOnHead({ footing }: Player): boolean {
  return footing?.on === 'head';
}

/**
 * Puts his head where he now is, and brings along a partner who stands on it. It is a floor from above only, so it
 * never blocks anybody, and a rider who meets a wall or a ceiling just slips off.
 */
export function moveHead(state: DreamState, player: Player): void {
  const { level } = state;
  const from = level.heads.find(({ seat }) => seat === player.seat);
  const to = { seat: player.seat, x: player.x, y: player.y - HEAD.height };
  level.heads = level.heads.filter((head) => head !== from);
  if (player.bubble) return;
  level.heads.push(to);

  const rider = partnerOf(state, player);
  if (!from || !rider || rider.bubble) return;
  const isOver = Math.abs(rider.x - to.x) < (HEAD.width + BODY.width) / 2;
  const isMet = !rider.footing && rider.speedY >= 0 && isOver && rider.y <= from.y && rider.y > to.y;
  if (!isMet && !isOnHead(rider)) return;
  if (!isMet) moveAcross(level, rider, to.x - from.x);
  if (to.y >= rider.y) moveDown(level, rider, to.y - rider.y + 1);
  else {
    // A hair too far, so that rounding never leaves her feet under it.
    moveUp(level, rider, rider.y - to.y + 0.01);
    moveDown(level, rider, 1);
  }
}
