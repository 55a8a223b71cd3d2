import type { Effect } from '../../../runtime/audio/effect.ts';
import type { DreamEvent } from '../rules/events.ts';
import { FASTEST_FALL } from '../rules/tuning.ts';
import { HARD_LANDING, SOFT_LANDING, SOUNDS } from './effects.ts';
import { featherSound, TRICK_SOUNDS } from './finds.ts';

export function soundFor(event: DreamEvent): Effect | null {
  // The change of tune says it.
  if (event.type === 'roomEntered' || event.type === 'dreamEnded' || event.type === 'trialEnded') return null;
  if (event.type === 'makerEntered') return null;
  if (event.type === 'landed') return event.speed < FASTEST_FALL ? SOFT_LANDING : HARD_LANDING;
  if (event.type === 'featherFound') return featherSound(event.rung);
  if (event.type === 'feathersKept') return null;
  if (event.type === 'friendPlayed') return TRICK_SOUNDS[event.friend];
  return SOUNDS[event.type];
}
