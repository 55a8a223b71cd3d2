import { distance } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import { approach, ease, lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { havenAtFair } from '../fair/haven.ts';
import { tileUnder, type Room } from '../room/room.ts';
import type { Bubble, DreamState, Level, Player } from '../state.ts';
import { isPlaying, partnerOf } from '../together/partners.ts';
import { BUBBLE, SAFETY_SECONDS, TILE, TOGETHER } from '../tuning.ts';
import { bodyBox, isBlocked, touches } from './collision.ts';
import { launch } from './player.ts';

/** Ground that stays where it is, with nothing on it that could prick him or shut him in. */
export function isFirm(room: Room, feet: Point): boolean {
  const ground = tileUnder(room, feet);
  const air = tileUnder(room, { x: feet.x, y: feet.y - 1 });
  return (ground === 'solid' || ground === 'shelf') && air !== 'thorns' && !air.endsWith('Gate');
}

/** Firm ground with room to stand on it, clear of thorns. */
export function canStandAt(level: Level, feet: Point): boolean {
  const body = bodyBox(feet);
  return isFirm(level.room, feet) && !isBlocked(level, body) && !touches(level, body, 'thorns');
}

/** Remembers the last firm ground that he stood on, a tile back from any brink that he was heading for. */
export function noteHaven(level: Level, player: Player): void {
  const { room } = level;
  const { x, y, footing, facing } = player;
  if (footing?.on === 'tile' && isFirm(room, player) && isFirm(room, { x: x + facing * TILE, y }))
    player.haven = { x, y };
  else if (room.players > 1) player.haven = havenAtFair(level, player) ?? player.haven;
}

/** Firm ground a step to one side of a place, or else to the other, or else the place itself. */
export function placeBeside(level: Level, { x, y }: Point, side: number): Point {
  const places = [side, -side].map((way) => ({ x: x + way * TOGETHER.gap, y }));
  return places.find((feet) => canStandAt(level, feet)) ?? { x, y };
}

/** `to` is kept and not copied, so a bubble follows something that moves. */
export function blowBubble(player: Player, to: Point | null, events: DreamEvent[]): void {
  launch(player, 0);
  Object.assign(player, {
    bubble: { to, ticks: 0, isAsleep: !to && !isPlaying(player) },
    speedX: 0,
    swing: 0,
    stagger: 0,
  });
  happened(events, 'bubbleBlown', player);
}

/** One tick in a bubble. Nothing stops it. */
export function floatBubble(state: DreamState, player: Player, bubble: Bubble, events: DreamEvent[]): void {
  bubble.ticks += 1;
  bubble.isAsleep &&= player.idle > 0;
  const partner = partnerOf(state, player);
  if (bubble.to) floatTo(player, bubble, bubble.to, events);
  else if (partner) follow(state.level, player, bubble, partner, events);
}

/** It gathers speed, rises before it crosses, and pops just over its goal. */
function floatTo(player: Player, bubble: Bubble, to: Point, events: DreamEvent[]): void {
  const stride = BUBBLE.speed * TICK_SECONDS * ease(bubble.ticks * TICK_SECONDS, 0, BUBBLE.gatherSeconds);
  const over = { x: to.x, y: to.y - BUBBLE.drop };
  const arch = Math.min(Math.abs(to.x - player.x) / 2, BUBBLE.arch);
  if (to.x !== player.x) player.facing = to.x < player.x ? -1 : 1;
  player.x = approach(player.x, over.x, stride * lerp(1, 0.25, ease(player.y - to.y, 0, 2 * TILE)));
  player.y = approach(player.y, over.y - arch, stride);
  if (distance(player, over) <= stride) pop(player, over, events);
}

/** It keeps over the partner's shoulder until there is firm ground by him to set her down on. */
function follow(level: Level, player: Player, bubble: Bubble, partner: Player, events: DreamEvent[]): void {
  const { speed, easing, behind, above, leastSeconds } = TOGETHER.bubble;
  const canLand =
    !bubble.isAsleep && !partner.bubble && distance(partner, partner.haven) < TOGETHER.landingRange;
  const side = player.x < partner.x ? -1 : 1;
  const ground = placeBeside(level, partner.haven, side);
  const goal = canLand
    ? { x: ground.x, y: ground.y - BUBBLE.drop }
    : { x: partner.x + side * behind, y: partner.y - above };
  const gap = distance(player, goal);
  const fastest = speed * ease(bubble.ticks * TICK_SECONDS, 0, BUBBLE.gatherSeconds / 2);
  const stride = Math.min(gap * easing + (canLand ? BUBBLE.speed : 0), fastest) * TICK_SECONDS;
  const share = gap > stride ? stride / gap : 1;
  player.facing = side < 0 ? 1 : -1;
  player.x = lerp(player.x, goal.x, share);
  player.y = lerp(player.y, goal.y, share);
  if (!canLand || share < 1 || bubble.ticks < toTicks(leastSeconds)) return;

  const hearts = player.hearts || TOGETHER.heartsAfterFaint;
  Object.assign(player, { hearts, haven: ground, safety: toTicks(SAFETY_SECONDS), doorway: -1 });
  pop(player, isBlocked(level, bodyBox(goal)) ? ground : goal, events);
}

function pop(player: Player, { x, y }: Point, events: DreamEvent[]): void {
  Object.assign(player, { x, y, bubble: null });
  happened(events, 'bubblePopped', player);
}
