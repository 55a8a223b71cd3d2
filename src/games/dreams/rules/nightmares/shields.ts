import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { Nightmare, Player } from '../state.ts';
import { KINDS, type Shield } from './kinds.ts';
import { sideOf } from './moves.ts';
import { switchTo } from './nightmares.ts';

const RECOIL = { speed: 170, seconds: 0.1 };

/** What would stop his swing at a nightmare. One held in front is no use against a blow on the way down. */
export function shieldAgainst(nightmare: Nightmare, player: Player): Shield | undefined {
  const { shield, height } = KINDS[nightmare.kind];
  if (!shield?.isUpWhile.includes(nightmare.mode)) return undefined;
  const isFromAbove = player.speedY >= 0 && player.y <= nightmare.y - height / 2;
  const isFromBehind = sideOf(player, nightmare) !== nightmare.facing;
  return shield.covers === 'front' && (isFromAbove || isFromBehind) ? undefined : shield;
}

/** His pillow bounces off, and he with it. */
export function rebound(nightmare: Nightmare, shield: Shield, player: Player, events: DreamEvent[]): void {
  happened(events, shield.happening, nightmare, player.seat);
  if (player.care.topplesShields) switchTo(nightmare, 'flattened');
  // Or swinging would back him out of every shove.
  else if (nightmare.mode !== 'attacking') {
    player.speedX = sideOf(player, nightmare) * RECOIL.speed;
    player.stagger = toTicks(RECOIL.seconds);
  }
}
