import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Tune } from '../../../runtime/audio/tune.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { TuneName } from '../rules/room/room.ts';
import { FASTEST_FALL } from '../rules/tuning.ts';
import { HARD_LANDING, SOFT_LANDING, SOUNDS } from './effects.ts';
import { BISCUITS_TUNE } from './tunes/biscuits.ts';
import { CASTLES_TUNE } from './tunes/castles.ts';
import { CRYSTALS_TUNE } from './tunes/crystals.ts';
import { LULLABY } from './tunes/lullaby.ts';
import { SEA_TUNE } from './tunes/sea.ts';
import { TOYS_TUNE } from './tunes/toys.ts';

/** All in C major or A minor, so that effects on C, D, E, G and A suit them. */
export const TUNES: Record<TuneName, Tune> = {
  lullaby: LULLABY,
  castles: CASTLES_TUNE,
  sea: SEA_TUNE,
  biscuits: BISCUITS_TUNE,
  toys: TOYS_TUNE,
  crystals: CRYSTALS_TUNE,
};

export function soundFor(event: DreamEvent): Effect | null {
  // The change of tune says it.
  if (event.type === 'roomEntered' || event.type === 'dreamEnded') return null;
  if (event.type === 'landed') return event.speed < FASTEST_FALL ? SOFT_LANDING : HARD_LANDING;
  return SOUNDS[event.type];
}
