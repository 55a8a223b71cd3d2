import { boxAround, type Box } from '../../../sim/box.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { approach, clamp, lerp } from '../../../sim/math.ts';
import type { Camera, DreamState } from './state.ts';
import { RUN_SPEED, TILE } from './tuning.ts';

// The camera is part of the rules because nightmares attack only while they can be seen.

/** As shares of the view: how far it looks ahead, and how far below the middle P.J. stands. */
const LEAD = 0.25;
const STANCE = { across: 0.12, upward: 0.24 };
const BOSS_LEAN = 0.08;
/** He may jump this far above where he stood before the view follows, so a plain jump never moves it. */
const HEADROOM = 3 * TILE;
/** In a fall it looks this many seconds ahead, to show the landing. */
const FALL_LEAD_SECONDS = 0.42;
/** The share of the way that it closes in a second. */
const EASE = { x: 7, y: 6 };

export function createCamera(): Camera {
  return { x: 0, y: 0, width: 24 * TILE, height: 13.5 * TILE, lead: 0, groundY: 0 };
}

export function isOnScreen(camera: Camera, box: Box): boolean {
  const view = boxAround(camera, camera.width, camera.height);
  return box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom;
}

function goalOf({ camera, player, level }: DreamState): Point {
  const isDropping = player.y > camera.groundY;
  const feet = isDropping
    ? player.y + Math.max(player.speedY, 0) * FALL_LEAD_SECONDS
    : Math.min(camera.groundY, player.y + HEADROOM);
  const stance = level.room.rows > level.room.columns && !isDropping ? STANCE.upward : STANCE.across;
  const goal = { x: player.x + camera.lead, y: feet - camera.height * stance };
  const { boss } = level;
  if (!boss) return goal;

  // It leans toward Lunafur, but while she attacks, never so far that a paw beside him is out of sight.
  const reach = boss.mask === 'guarded' ? camera.width * BOSS_LEAN : Infinity;
  return { x: player.x + clamp((boss.x - player.x) * 0.4, -reach, reach), y: boss.y + 3 * TILE };
}

/** A room smaller than the view is centred across it, and stands on its bottom edge. */
function keepInRoom({ camera, level: { room } }: DreamState): void {
  const [width, height] = [room.columns * TILE, room.rows * TILE];
  camera.x = width < camera.width ? width / 2 : clamp(camera.x, camera.width / 2, width - camera.width / 2);
  camera.y = clamp(camera.y, camera.height / 2, height - camera.height / 2);
}

export function followPlayer(state: DreamState): void {
  const { camera, player } = state;
  if (player.footing) camera.groundY = player.y;
  // It swings round only as he runs, so turning on the spot to swing does not shake it.
  camera.lead = approach(
    camera.lead,
    player.facing * camera.width * LEAD,
    Math.min(Math.abs(player.speedX), RUN_SPEED) * TICK_SECONDS,
  );
  const goal = goalOf(state);
  camera.x = lerp(camera.x, goal.x, EASE.x * TICK_SECONDS);
  camera.y = lerp(camera.y, goal.y, EASE.y * TICK_SECONDS);
  keepInRoom(state);
}

export function cutToPlayer(state: DreamState): void {
  const { camera, player } = state;
  camera.groundY = player.y;
  camera.lead = (player.facing * camera.width * LEAD) / 2;
  Object.assign(camera, goalOf(state));
  keepInRoom(state);
}
