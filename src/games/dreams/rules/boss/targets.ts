import { distance, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { leastBy } from '../../../../sim/lists.ts';
import type { Boss, Level, Paw, Player } from '../state.ts';
import { FIREFLY } from '../tuning.ts';
import { reachesMask } from './boss.ts';
import { pawInReach } from './paws.ts';

// What there is to hit in a lair, for a player who is helped to it.

/** He has this long to bop a paw by himself. */
const OWN_TRY_SECONDS = 3;

export function nearestLandedPaw({ paws }: Boss, player: Player): Paw | undefined {
  const landed = paws.filter(({ pose }) => pose === 'landed');
  return leastBy(landed, (paw) => distance(paw, player));
}

/** What the firefly holds the pillow up for. */
export function lairTarget({ boss, shots }: Level, player: Player): Point | undefined {
  if (!boss) return undefined;
  if (boss.mask === 'open') return boss;
  return (
    nearestLandedPaw(boss, player) ??
    shots.find((shot) => !shot.isBatted && distance(shot, player) < FIREFLY.swingCue)
  );
}

/** Whether one who swings without being asked does so now. */
export function isSwingDue(boss: Boss, pillow: Box): boolean {
  if (boss.mask === 'open') return reachesMask(boss, pillow);
  return boss.ticks >= toTicks(OWN_TRY_SECONDS) && pawInReach(boss, pillow) !== undefined;
}
