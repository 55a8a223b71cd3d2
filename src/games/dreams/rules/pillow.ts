import { overlaps, type Box } from '../../../sim/box.ts';
import { toTicks } from '../../../sim/game.ts';
import { hitMask } from './boss.ts';
import { someTile } from './collision.ts';
import { enemyBox, strike, STUN } from './enemies.ts';
import { happened, type DreamEvent } from './events.ts';
import { bat, shotBox } from './shots.ts';
import type { DreamState, Player } from './state.ts';
import { breakBlock, isToyBlock } from './toy-blocks.ts';
import { HIT_FREEZE_SECONDS, PILLOW, SWING_HIT_SECONDS, SWING_SECONDS } from './tuning.ts';

const FOLLOW_THROUGH = toTicks(SWING_SECONDS - SWING_HIT_SECONDS);

export function pillowBox({ x, y, facing }: Player): Box {
  const [near, far] = [x - facing * PILLOW.behind, x + facing * PILLOW.reach];
  return { left: Math.min(near, far), right: Math.max(near, far), top: y - PILLOW.height, bottom: y };
}

export function pressSwing({ player }: DreamState, events: DreamEvent[]): void {
  if (player.swing > FOLLOW_THROUGH) return;
  player.swing = toTicks(SWING_SECONDS);
  happened(events, 'swung', player);
}

export function swingPillow(state: DreamState, events: DreamEvent[]): void {
  const { player, level } = state;
  if (player.swing === 0 || --player.swing < FOLLOW_THROUGH) return;
  const box = pillowBox(player);

  for (const enemy of level.enemies) {
    const isJustHit =
      enemy.mode === 'stunned' && enemy.ticks < toTicks(Math.max(SWING_HIT_SECONDS, STUN.slideSeconds));
    if (isJustHit || !overlaps(box, enemyBox(enemy))) continue;
    strike(state, enemy, player, 1, events);
    state.freeze = toTicks(HIT_FREEZE_SECONDS);
  }
  for (const shot of level.shots) if (!shot.isBatted && overlaps(box, shotBox(shot))) bat(shot, events);
  someTile(box, (column, row) => {
    if (isToyBlock(level, column, row)) breakBlock(level, column, row, events);
    return false;
  });
  if (level.boss && hitMask(state, level.boss, box, events)) player.swing = FOLLOW_THROUGH;
}
