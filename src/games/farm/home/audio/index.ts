import type { Effect } from '../../../../runtime/audio/effect.ts';
import type { HomeEvent } from '../rules/events.ts';

export { DAY_TUNE as HOME_TUNE } from '../../audio/tunes/day.ts';

export function soundFor(_event: HomeEvent): Effect | null {
  return null;
}
