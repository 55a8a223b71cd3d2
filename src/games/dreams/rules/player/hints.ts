import type { Point } from '../../../../sim/game.ts';
import { markersAround } from '../room/nearby.ts';
import { isLocked, needsMorePlayers, needsMoreStars, padlockedDoorIn } from '../room/padlocks.ts';
import { isDoor, tileUnder } from '../room/room.ts';
import { isTrial } from '../room/world.ts';
import type { DreamState, Player } from '../state.ts';
import { TILE } from '../tuning.ts';
import { hintWith, type Hint } from './care.ts';
import { sectionAt } from './collision.ts';

export type { Hint };

const READING_DISTANCE = 3 * TILE;
const TRIES_BEFORE_OFFERING_HELP = 5;
const OFFER_DISTANCE = 2 * TILE;

export function isReading(player: Point, marker: Point): boolean {
  return Math.abs(marker.x - player.x) < READING_DISTANCE && Math.abs(marker.y - player.y) < READING_DISTANCE;
}

function isAtShutGate({ level }: DreamState, player: Player): boolean {
  const ahead = { x: player.x + player.facing * TILE, y: player.y - 1 };
  return tileUnder(level.room, ahead) === 'fightGate' && !level.gates[sectionAt(level, ahead)]?.fightGate;
}

/** He comes home with the last key to another part of the hall, from where her door may be out of sight. */
function isFarFromOpenLair(state: DreamState, player: Player): boolean {
  const { level, progress } = state;
  const door = padlockedDoorIn(level.room);
  if (!door || isTrial(state) || isLocked(state, door) || progress.isFinished) return false;
  return door.section === level.checkpoint && Math.abs(player.x - door.x) > 2 * READING_DISTANCE;
}

export function hintFor(state: DreamState, player: Player): Hint | null {
  const hint = plainHintFor(state, player);
  return hint && hintWith(player.care, hint);
}

function plainHintFor(state: DreamState, player: Player): Hint | null {
  const { level, progress, assists } = state;
  if (player.greeting > 0) return 'follow';
  if (player.calling) return 'together';
  if (level.boss?.mask === 'open') return 'mask';
  if (level.boss?.mask === 'waking' && level.tries < TRIES_BEFORE_OFFERING_HELP) return 'dodge';
  if (progress.cracks === 0 && level.boss?.warnings.some(({ attack }) => attack === 'sweep')) return 'sweep';
  if (progress.cracks === 0 && level.boss?.paws.some(({ pose }) => pose === 'landed')) return 'paw';
  if (progress.cracks === 1 && progress.pieces < 2 && level.boss && level.shots.length > 0) return 'bat';

  const isAssisted = assists.endlessClouds || assists.noDamage;
  const checkpoint = level.room.sections[level.checkpoint]?.checkpoint ?? player;
  const isAtCheckpoint = Math.abs(player.x - checkpoint.x) < OFFER_DISTANCE && player.y === checkpoint.y;
  // A trial is for doing unaided.
  const mayAssist = !isAssisted && !isTrial(state);
  if (level.tries >= TRIES_BEFORE_OFFERING_HELP && isAtCheckpoint && mayAssist) return 'assists';

  if (isAtShutGate(state, player)) return 'gate';
  if (isFarFromOpenLair(state, player)) return 'climb';

  const near = markersAround(level.room, player).find(
    (marker) => isReading(player, marker) && (marker.hint ?? (isDoor(marker) && isLocked(state, marker))),
  );
  if (!near) return null;
  if (!isDoor(near)) return near.hint ?? null;
  if (isTrial(state)) return level.boss ? 'lunafur-first' : 'key-first';
  if (needsMoreStars(state, near)) return 'stars';
  return needsMorePlayers(state, near.leadsTo) ? 'two' : 'locked';
}
