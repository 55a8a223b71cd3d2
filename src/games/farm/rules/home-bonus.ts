import { toTicks } from '../../../sim/game.ts';
import type { FarmEvent } from './events.ts';
import { earn } from './sparkles.ts';
import type { FarmState } from './state.ts';
import { HOME_PAYOUT_SECONDS, PERCENT_PER_HOME_FLOWER } from './tuning.ts';

/** Every few seconds, and as the wave ends, her flowers at home add their share to all that it has earned. */
export function payFromHome(state: FarmState, events: FarmEvent[]): void {
  const { garden, homeFlowers } = state;
  if (state.phase === 'growing' && garden.ticks % toTicks(HOME_PAYOUT_SECONDS) !== 0) return;
  const due = Math.floor(((garden.earned - garden.fromHome) * homeFlowers * PERCENT_PER_HOME_FLOWER) / 100);
  const amount = due - garden.fromHome;
  if (amount <= 0) return;
  garden.fromHome = due;
  earn(state, amount);
  events.push({ type: 'homeSparkled', amount });
}
