import { distance } from '../../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../../sim/game.ts';
import { approach, ease, lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { tileUnder, type Room } from '../room/room.ts';
import type { Bubble, Player } from '../state.ts';
import { BUBBLE, TILE } from '../tuning.ts';
import { launch } from './player.ts';

/** Ground that stays where it is, with nothing on it that could prick him or shut him in. */
export function isFirm(room: Room, feet: Point): boolean {
  const ground = tileUnder(room, feet);
  const air = tileUnder(room, { x: feet.x, y: feet.y - 1 });
  return (ground === 'solid' || ground === 'shelf') && air !== 'thorns' && !air.endsWith('Gate');
}

/** Remembers the last firm ground that he stood on, a tile back from any brink that he was heading for. */
export function noteHaven(room: Room, player: Player): void {
  const { x, y, footing, facing } = player;
  if (footing?.on === 'tile' && isFirm(room, player) && isFirm(room, { x: x + facing * TILE, y }))
    player.haven = { x, y };
}

/** `to` is kept and not copied, so a bubble follows something that moves. */
export function blowBubble(player: Player, to: Point, events: DreamEvent[]): void {
  launch(player, 0);
  Object.assign(player, { bubble: { to, ticks: 0 }, speedX: 0, swing: 0, stagger: 0 });
  happened(events, 'bubbleBlown', player);
}

/** It gathers speed, rises before it crosses, and pops just over its goal. Nothing stops it. */
export function floatBubble(player: Player, bubble: Bubble, events: DreamEvent[]): void {
  const { to } = bubble;
  bubble.ticks += 1;
  const stride = BUBBLE.speed * TICK_SECONDS * ease(bubble.ticks * TICK_SECONDS, 0, BUBBLE.gatherSeconds);
  const over = { x: to.x, y: to.y - BUBBLE.drop };
  const arch = Math.min(Math.abs(to.x - player.x) / 2, BUBBLE.arch);
  if (to.x !== player.x) player.facing = to.x < player.x ? -1 : 1;
  player.x = approach(player.x, over.x, stride * lerp(1, 0.25, ease(player.y - to.y, 0, 2 * TILE)));
  player.y = approach(player.y, over.y - arch, stride);
  if (distance(player, over) > stride) return;
  Object.assign(player, { ...over, bubble: null });
  happened(events, 'bubblePopped', player);
}
