import { boxAround, distance, overlaps, type Box } from '../../../../sim/box.ts';
import { TICK_SECONDS, toTicks } from '../../../../sim/game.ts';
import { lerp } from '../../../../sim/math.ts';
import { happened, type DreamEvent } from '../events.ts';
import { cloudBox, popCloud } from '../player/clouds.ts';
import { caughtBy, hurt } from '../player/health.ts';
import type { Boss, DreamState, Paw, Player } from '../state.ts';
import { HIT_FREEZE_SECONDS } from '../tuning.ts';
import { PAW, restingPlace, type Fight } from './attacks.ts';
import { knockPiece, RING_RADIUS } from './ring.ts';

/** In units a second. In any other pose a paw eases towards its goal. */
const SPEEDS: Partial<Record<Paw['pose'], number>> = { striking: 700, batted: 950 };
const EASING = 6;

export function flyPaw({ state, boss, events }: Fight, paw: Paw): void {
  const speed = SPEEDS[paw.pose];
  const share = speed ? Math.min((speed * TICK_SECONDS) / distance(paw, paw.goal), 1) : EASING * TICK_SECONDS;
  paw.x = lerp(paw.x, paw.goal.x, share);
  paw.y = lerp(paw.y, paw.goal.y, share);

  if (paw.pose === 'batted' && distance(paw, boss) < RING_RADIUS + PAW.height / 3) {
    knockPiece(state, boss, paw, paw.battedBy, events);
    paw.pose = 'resting';
    paw.goal = restingPlace(boss, boss.paws.indexOf(paw));
  }
  if (paw.pose !== 'striking') return;

  // A little smaller than it looks, and than its warning.
  const box = boxAround(paw, PAW.width - 14, PAW.height - 14);
  for (const player of caughtBy(state, box)) hurt(state, player, paw, events);
  for (const cloud of state.level.clouds)
    if (overlaps(box, cloudBox(cloud))) popCloud(state.level, cloud, events);
}

/** The landed paw that a pillow would meet. */
export function pawInReach({ paws }: Boss, pillow: Box): Paw | undefined {
  return paws.find((paw) => paw.pose === 'landed' && overlaps(pillow, boxAround(paw, PAW.width, PAW.height)));
}

/** Sends a landed paw flying into her own ring. */
export function batPaw(
  state: DreamState,
  boss: Boss,
  { seat }: Player,
  pillow: Box,
  events: DreamEvent[],
): void {
  const paw = pawInReach(boss, pillow);
  if (!paw) return;
  paw.pose = 'batted';
  paw.goal = { x: boss.x, y: boss.y };
  paw.battedBy = seat;
  state.freeze = toTicks(HIT_FREEZE_SECONDS);
  happened(events, 'pawBatted', paw, seat);
}
