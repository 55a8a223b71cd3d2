import { toTicks } from '../../../sim/game.ts';
import type { DreamEvent } from '../rules/events.ts';
import { hasKey, hasReached } from '../rules/room/progress.ts';
import { HUB } from '../rules/room/room.ts';
import type { DreamState } from '../rules/state.ts';

const FAILURES = 3;
/** Nobody falls at a hook puzzle, or in the funfair. There, it is trying for this long that counts. */
const STUCK_SECONDS = 60;

export const isFailure = ({ type }: DreamEvent) => type === 'fell' || type === 'fainted';

/** Tells when a section is going badly enough for "Show me". A player with a firefly never fails, and is never asked. */
export function createStruggle(state: DreamState) {
  let place = '';
  let failures = 0;
  let ticks = 0;

  /** Whether there is a way on still to find. In the hub he may only be looking round, and Lunafur takes her time. */
  function isLost(): boolean {
    const { level, progress } = state;
    const next = level.room.sections[level.checkpoint + 1];
    if (level.id === HUB || level.boss) return false;
    return !(next ? hasReached(progress, level.id, next) : hasKey(progress, level.id));
  }

  return {
    isHard: () => failures >= FAILURES || (ticks >= toTicks(STUCK_SECONDS) && isLost()),

    tick(events: readonly DreamEvent[]): void {
      const { level, progress, players } = state;
      const here = `${level.id} ${level.checkpoint} ${progress.cracks}`;
      if (here !== place) [place, failures, ticks] = [here, 0, 0];
      if (events.some(isFailure)) failures += 1;
      if (players.some(({ care, idle }) => !care.hasFirefly && idle < toTicks(2))) ticks += 1;
    },
  };
}
