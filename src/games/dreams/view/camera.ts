import type { Size } from '../../../runtime/canvas/painter.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { approach, clamp, lerp } from '../../../sim/math.ts';
import { enemyBox } from '../rules/enemies.ts';
import { reachAround } from '../rules/enemy-behaviour.ts';
import type { DreamState } from '../rules/state.ts';
import { RUN_SPEED, TILE } from '../rules/tuning.ts';

/** The least that any canvas shows, in units. */
const LEAST = { width: 620, height: 540 };
/** As shares of the view: how far it looks ahead, and how far below the middle P.J. stands. */
const LEAD = 0.25;
const STANCE = { across: 0.12, upward: 0.24 };
/** He may jump this far above where he stood before the view follows, so a plain jump never moves it. */
const HEADROOM = 3 * TILE;
/** In a fall it looks this many seconds ahead, to show the landing. */
const FALL_LEAD_SECONDS = 0.42;
/** The share of the way that it closes in a second. */
const EASE = 6.5;

export function scaleFor({ width, height }: Size): number {
  return Math.min(width / LEAST.width, height / LEAST.height);
}

/** Follows P.J. without knowing the screen, and then frames him for a view of any size. */
export function createCamera(state: DreamState) {
  let groundY = 0;
  let lead = 0;
  let gaze = { x: 0, y: 0, lead: 0, stance: 0 };
  let before = gaze;

  function goal(): typeof gaze {
    const { player, level } = state;
    const { boss, room } = level;
    if (boss) return { x: lerp(player.x, boss.x, 0.4), y: boss.y + 3 * TILE, lead: 0, stance: 0 };
    const isDropping = player.y > groundY;
    const y = isDropping
      ? player.y + Math.max(player.speedY, 0) * FALL_LEAD_SECONDS
      : Math.min(groundY, player.y + HEADROOM);
    const stance = room.rows > room.columns && !isDropping ? STANCE.upward : STANCE.across;
    return { x: player.x, y, lead, stance };
  }

  const mix = (from: typeof gaze, to: typeof gaze, share: number) => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    lead: lerp(from.lead, to.lead, share),
    stance: lerp(from.stance, to.stance, share),
  });

  function follow(isCut: boolean): void {
    const { player } = state;
    if (player.footing || isCut) groundY = player.y;
    // It swings round only as he runs, so turning on the spot to swing does not shake it.
    const swing = (Math.min(Math.abs(player.speedX) / RUN_SPEED, 1) * TICK_SECONDS) / 4;
    lead = isCut ? (player.facing * LEAD) / 2 : approach(lead, player.facing * LEAD, swing);
    before = isCut ? goal() : gaze;
    gaze = mix(before, goal(), EASE * TICK_SECONDS);
  }

  follow(true);
  return {
    follow,
    centreFor({ width, height }: Size, blend: number): Point {
      const { player, level } = state;
      const now = mix(before, gaze, blend);
      let [x, y] = [now.x + now.lead * width, now.y - now.stance * height];

      // A nightmare in reach is in sight. One further off draws the view less and less, so nothing jerks.
      const reach = reachAround(player);
      for (const box of level.enemies.map(enemyBox)) {
        const slack =
          Math.max(
            reach.left - box.left,
            box.right - reach.right,
            reach.top - box.top,
            box.bottom - reach.bottom,
            0,
          ) * 2;
        x = clamp(x, box.right - slack - width / 2, box.left + slack + width / 2);
        y = clamp(y, box.bottom - slack - height / 2, box.top + slack + height / 2);
      }

      // A room smaller than the view is centred across it, and stands on its bottom edge.
      const [right, bottom] = [level.room.columns * TILE, level.room.rows * TILE];
      return {
        x: right < width ? right / 2 : clamp(x, width / 2, right - width / 2),
        y: clamp(y, height / 2, bottom - height / 2),
      };
    },
  };
}
