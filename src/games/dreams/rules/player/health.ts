import { boxOn, overlaps, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState, Player } from '../state.ts';
import { isAhead, isFollowing, partnerOf, sectionOf } from '../together/partners.ts';
import { HIT_FREEZE_SECONDS, HURTBOX, KNOCKBACK, PASSAGE_SECONDS, SAFETY_SECONDS, TILE } from '../tuning.ts';
import { blowBubble } from './bubble.ts';
import { touches } from './collision.ts';
import { launch } from './player.ts';

export function hurtbox(player: Player): Box {
  return boxOn({ x: player.x, y: player.y - 4 }, HURTBOX.width, HURTBOX.height);
}

/** The players whom a box would hurt. */
export function caughtBy({ players }: DreamState, box: Box): Player[] {
  return players.filter((player) => !isFollowing(player) && overlaps(box, hurtbox(player)));
}

/** Takes a heart and knocks him away from `source`, unless he is still safe from the last hit. */
export function hurt(state: DreamState, player: Player, source: Point, events: DreamEvent[]): void {
  if (player.safety > 0 || player.bubble || state.passage) return;
  if (player.care.hasHearts && !state.assists.noDamage) player.hearts -= 1;
  player.safety = toTicks(SAFETY_SECONDS);
  player.stagger = toTicks(KNOCKBACK.seconds);
  player.speedX = (Math.sign(player.x - source.x) || -player.facing) * KNOCKBACK.x;
  launch(player, KNOCKBACK.y);
  state.freeze = toTicks(HIT_FREEZE_SECONDS);
  happened(events, player.care.hasHearts ? 'hurt' : 'bumped', player);
  if (player.hearts === 0) goDown(state, player, 'fainted', events);
}

/** Thorns and falls. In a tower, dropping well below the checkpoint's section is a fall too. */
export function meetHazards(state: DreamState, player: Player, events: DreamEvent[]): void {
  const { level } = state;
  player.safety = Math.max(player.safety - 1, 0);
  player.stagger = Math.max(player.stagger - 1, 0);
  // Thorns do not fill their tile, whether they stand or hang.
  const box = hurtbox(player);
  if (touches(level, { ...box, top: box.top + TILE / 4, bottom: box.bottom - TILE / 3 }, 'thorns'))
    hurt(state, player, player, events);

  const floor = level.room.rows * TILE;
  const limit = Math.min((level.room.sections[level.checkpoint]?.bottom ?? floor) + 4 * TILE, floor);
  if (player.y < limit || player.bubble || state.passage) return;
  player.y = Math.min(player.y, floor);
  const partner = partnerOf(state, player);
  const isWorthJoining = partner && !partner.bubble && isAhead(state, partner.haven, player.haven);
  if (player.care.hasBubble) blowBubble(player, isWorthJoining ? null : player.haven, events);
  else goDown(state, player, 'fell', events);
}

/** He floats to his partner, unless she is down too, or has yet to reach the lamp. */
function goDown(state: DreamState, player: Player, why: 'fell' | 'fainted', events: DreamEvent[]): void {
  const { level } = state;
  const partner = partnerOf(state, player);
  happened(events, why, player);
  if (partner && !isFollowing(partner) && sectionOf(level, partner) >= level.checkpoint)
    blowBubble(player, null, events);
  else returnAll(state);
}

export function returnAll(state: DreamState): void {
  state.passage = { to: null, ticksLeft: toTicks(PASSAGE_SECONDS) };
}
