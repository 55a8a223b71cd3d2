import { overlaps, type Box } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import { hitMask } from '../boss/boss.ts';
import { batPaw } from '../boss/paws.ts';
import { isSwingDue } from '../boss/targets.ts';
import { happened, type DreamEvent } from '../events.ts';
import { nightmareBox, strike, STUN } from '../nightmares/nightmares.ts';
import { rebound, shieldAgainst } from '../nightmares/shields.ts';
import { bat, shotBox } from '../nightmares/shots.ts';
import { breakBlock, isToyBlock } from '../room/toy-blocks.ts';
import type { DreamState, Player } from '../state.ts';
import { isFollowing } from '../together/partners.ts';
import { HIT_FREEZE_SECONDS, PILLOW, SWING_HIT_SECONDS, SWING_SECONDS } from '../tuning.ts';
import { eachTile } from './collision.ts';

const FOLLOW_THROUGH = toTicks(SWING_SECONDS - SWING_HIT_SECONDS);

export function pillowBox({ x, y, facing }: Player): Box {
  const [near, far] = [x - facing * PILLOW.behind, x + facing * PILLOW.reach];
  return { left: Math.min(near, far), right: Math.max(near, far), top: y - PILLOW.height, bottom: y };
}

export function isHitBy(player: Player, box: Box): boolean {
  return isHitting(player) && overlaps(pillowBox(player), box);
}

/** Whether the pillow hit things in the tick just played. */
function isHitting({ swing }: Player): boolean {
  return swing >= FOLLOW_THROUGH;
}

export function pressSwing(player: Player, events: DreamEvent[]): void {
  if (player.swing > FOLLOW_THROUGH) return;
  player.swing = toTicks(SWING_SECONDS);
  happened(events, 'swung', player);
}

export function swingPillow(state: DreamState, player: Player, events: DreamEvent[]): void {
  const { level } = state;
  if (isFollowing(player)) return;
  if (level.boss && player.care.isMaskPatient && isSwingDue(level.boss, pillowBox(player)))
    pressSwing(player, events);
  if (player.swing === 0 || --player.swing < FOLLOW_THROUGH) return;
  const box = pillowBox(player);

  for (const nightmare of level.nightmares) {
    const isJustHit =
      nightmare.mode === 'stunned' &&
      nightmare.ticks < toTicks(Math.max(SWING_HIT_SECONDS, STUN.slideSeconds));
    if (isJustHit || !overlaps(box, nightmareBox(nightmare))) continue;
    const shield = shieldAgainst(nightmare, player);
    if (shield) {
      rebound(nightmare, shield, player, events);
      player.swing = FOLLOW_THROUGH;
    } else strike(state, nightmare, player, 1, events);
    state.freeze = toTicks(HIT_FREEZE_SECONDS);
  }
  for (const shot of level.shots)
    if (!shot.isBatted && overlaps(box, shotBox(shot))) bat(shot, player, events);
  eachTile(box, (column, row) => {
    if (isToyBlock(level, column, row)) breakBlock(level, column, row, events);
  });
  if (level.boss) batPaw(state, level.boss, player, box, events);
  if (level.boss && hitMask(state, level.boss, player, box, events)) player.swing = FOLLOW_THROUGH;
}
