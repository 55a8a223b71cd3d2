import { boxOn, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState, Player } from '../state.ts';
import { HIT_FREEZE_SECONDS, HURTBOX, KNOCKBACK, PASSAGE_SECONDS, SAFETY_SECONDS, TILE } from '../tuning.ts';
import { blowBubble } from './bubble.ts';
import { touches } from './collision.ts';
import { launch } from './player.ts';

export function hurtbox(player: Player): Box {
  return boxOn({ x: player.x, y: player.y - 4 }, HURTBOX.width, HURTBOX.height);
}

/** Takes a heart and knocks him away from `source`, unless he is still safe from the last hit. */
export function hurt(state: DreamState, source: Point, events: DreamEvent[]): void {
  const { player } = state;
  if (player.safety > 0 || player.bubble || state.passage) return;
  if (player.care.hasHearts && !state.assists.noDamage) player.hearts -= 1;
  player.safety = toTicks(SAFETY_SECONDS);
  player.stagger = toTicks(KNOCKBACK.seconds);
  player.speedX = (Math.sign(player.x - source.x) || -player.facing) * KNOCKBACK.x;
  launch(player, KNOCKBACK.y);
  state.freeze = toTicks(HIT_FREEZE_SECONDS);
  happened(events, player.care.hasHearts ? 'hurt' : 'bumped', player);
  if (player.hearts === 0) sendBack(state, 'fainted', events);
}

/** Thorns and falls. In a tower, dropping well below the checkpoint's section is a fall too. */
export function meetHazards(state: DreamState, events: DreamEvent[]): void {
  const { player, level } = state;
  player.safety = Math.max(player.safety - 1, 0);
  player.stagger = Math.max(player.stagger - 1, 0);
  // Thorns do not fill their tile, whether they stand or hang.
  const box = hurtbox(player);
  if (touches(level, { ...box, top: box.top + TILE / 4, bottom: box.bottom - TILE / 3 }, 'thorns'))
    hurt(state, player, events);

  const floor = level.room.rows * TILE;
  const limit = Math.min((level.room.sections[level.checkpoint]?.bottom ?? floor) + 4 * TILE, floor);
  if (player.y < limit || player.bubble || state.passage) return;
  player.y = Math.min(player.y, floor);
  if (player.care.hasBubble) blowBubble(player, player.haven, events);
  else sendBack(state, 'fell', events);
}

function sendBack(state: DreamState, why: 'fell' | 'fainted', events: DreamEvent[]): void {
  state.passage = { to: null, ticksLeft: toTicks(PASSAGE_SECONDS) };
  happened(events, why, state.player);
}
