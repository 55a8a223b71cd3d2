import { TICKS_PER_SECOND } from '../../../sim/game.ts';
import { sectionAt } from './collision.ts';
import { markersAround } from './neighbours.ts';
import { isLocked } from './pickups.ts';
import type { Hint } from './room.ts';
import type { DreamState } from './state.ts';
import { TILE } from './tuning.ts';

export type DreamHud = ReturnType<typeof hud>;

/** What the screen should explain now. */
export type Advice = Hint | 'locked' | 'dodge' | 'mask' | 'assists';

const READING_DISTANCE = 3 * TILE;
const TRIES_BEFORE_OFFERING_HELP = 5;
const OFFER_DISTANCE = 2 * TILE;

function adviceFor(state: DreamState): Advice | null {
  const { level, player, assists } = state;
  if (level.boss?.mask === 'open') return 'mask';
  if (level.boss?.mask === 'waking' && level.tries < TRIES_BEFORE_OFFERING_HELP) return 'dodge';
  const isAssisted = assists.endlessClouds || assists.noDamage;
  const checkpoint = level.room.sections[level.checkpoint]?.checkpoint ?? player;
  const isAtCheckpoint = Math.abs(player.x - checkpoint.x) < OFFER_DISTANCE && player.y === checkpoint.y;
  if (level.tries >= TRIES_BEFORE_OFFERING_HELP && isAtCheckpoint && !isAssisted) return 'assists';

  const near = markersAround(level.room, player).find(
    (marker) =>
      Math.abs(marker.x - player.x) < READING_DISTANCE &&
      Math.abs(marker.y - player.y) < READING_DISTANCE &&
      (marker.hint ?? isLocked(state, marker)),
  );
  return near ? (near.hint ?? 'locked') : null;
}

export function hud(state: DreamState) {
  const { player, level, progress } = state;
  const section = sectionAt(level, { x: player.x, y: player.y - 1 });
  return {
    hearts: player.hearts,
    clouds: player.cloudsLeft,
    keys: progress.keys.length,
    stars: progress.stars.length,
    starsHere: progress.stars.filter((star) => star.startsWith(level.id)).length,
    room: level.id,
    roomName: level.room.name,
    checkpointName: level.room.sections[level.checkpoint]?.name ?? '',
    nightmares: level.gates[section]?.fightGate
      ? 0
      : level.enemies.filter((enemy) => enemy.section === section).length,
    cracks: progress.cracks,
    advice: adviceFor(state),
    /** Only at the end, so that the clock does not render the HUD every second. */
    finalSeconds: state.isOver ? Math.floor(progress.ticks / TICKS_PER_SECOND) : null,
  };
}
