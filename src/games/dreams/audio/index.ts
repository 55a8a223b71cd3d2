import type { Effect } from '../../../runtime/audio/effect.ts';
import type { DreamEvent } from '../rules/events.ts';
import { FASTEST_FALL } from '../rules/tuning.ts';
import { HARD_LANDING, SOFT_LANDING, SOUNDS } from './effects.ts';

export function soundFor(event: DreamEvent): Effect | null {
  // The change of tune says it.
  if (event.type === 'roomEntered' || event.type === 'dreamEnded' || event.type === 'trialEnded') return null;
  if (event.type === 'makerEntered') return null;
  if (event.type === 'landed') return event.speed < FASTEST_FALL ? SOFT_LANDING : HARD_LANDING;
  return SOUNDS[event.type];
}
