import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { DreamState, Player } from '../state.ts';
import { TRAIL_SECONDS } from '../tuning.ts';
import { findsIn, missingIn, type Find } from './finds.ts';

/** A lone feather is no collection to have finished. */
const FEWEST_TO_CELEBRATE = 3;

/** Feathers that come soon after one another are a trail, and each is a rung higher than the last. */
export function noteFeather(
  { level, progress }: DreamState,
  player: Player,
  feather: Find,
  events: DreamEvent[],
): void {
  const rung = level.trail ? level.trail.rung + 1 : 0;
  level.trail = { rung, endsAt: level.ticks + toTicks(TRAIL_SECONDS) };
  events.push({ type: 'featherFound', at: { x: feather.x, y: feather.y }, seat: player.seat, rung });
  const isLast = missingIn(progress, level.id, level.room, 'feather').length === 0;
  if (isLast && findsIn(level.room).feather.length >= FEWEST_TO_CELEBRATE)
    happened(events, 'allFeathersFound', feather, player.seat);
}

/** A trail is saved once, as it ends. */
export function endTrail({ level }: DreamState, events: DreamEvent[]): void {
  if (!level.trail || level.ticks < level.trail.endsAt) return;
  level.trail = null;
  events.push({ type: 'feathersKept' });
}
