import type { Effect } from '../../../runtime/audio/effect.ts';
import type { Tune } from '../../../runtime/audio/tune.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { RoomId } from '../rules/room.ts';
import { FASTEST_FALL } from '../rules/tuning.ts';
import { HARD_LANDING, SOFT_LANDING, SOUNDS } from './effects.ts';
import { FIGHT_TUNE } from './tunes/fight.ts';
import { GAPS_TUNE } from './tunes/gaps.ts';
import { HUB_TUNE } from './tunes/hub.ts';
import { LAIR_TUNE } from './tunes/lair.ts';
import { LULLABY } from './tunes/lullaby.ts';
import { TOWER_TUNE } from './tunes/tower.ts';

/** All in C major or A minor, so that effects on C, D, E, G and A suit them. */
export const TUNES: Record<RoomId | 'lullaby', Tune> = {
  lullaby: LULLABY,
  hub: HUB_TUNE,
  gaps: GAPS_TUNE,
  tower: TOWER_TUNE,
  fight: FIGHT_TUNE,
  lair: LAIR_TUNE,
};

export function soundFor(event: DreamEvent): Effect | null {
  // The change of tune says it.
  if (event.type === 'roomEntered' || event.type === 'dreamEnded') return null;
  if (event.type === 'landed') return event.speed < FASTEST_FALL ? SOFT_LANDING : HARD_LANDING;
  return SOUNDS[event.type];
}
