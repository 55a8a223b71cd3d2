import { TICK_SECONDS } from '../../../../sim/game.ts';
import { approach } from '../../../../sim/math.ts';
import type { Player } from '../../rules/state.ts';
import { TILE } from '../../rules/tuning.ts';

/** He may step back this far before the view turns round, so that a scuffle does not swing it. */
const BACKTRACK = 1.5 * TILE;

/** What the camera remembers of one player. */
export interface Track {
  /** Where he last stood, which way he is going, and the furthest that he has gone that way. */
  groundY: number;
  heading: number;
  furthest: number;
  /** How far it is looking ahead of him. */
  lead: number;
}

export function startTrack({ x, y, facing }: Player, fullLead: number): Track {
  return { groundY: y, heading: facing, furthest: x, lead: (facing * fullLead) / 2 };
}

export function followTrack(track: Track, player: Player, fullLead: number): void {
  if (player.footing || player.bubble) track.groundY = player.y;
  if ((track.furthest - player.x) * track.heading > BACKTRACK) track.heading = -track.heading;
  if ((player.x - track.furthest) * track.heading > 0) track.furthest = player.x;
  // It swings round only as he runs, and no faster.
  track.lead = approach(track.lead, track.heading * fullLead, Math.abs(player.speedX) * TICK_SECONDS);
}
