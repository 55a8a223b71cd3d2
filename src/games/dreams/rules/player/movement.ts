import { TICK_SECONDS } from '../../../../sim/game.ts';
import { approach } from '../../../../sim/math.ts';
import { tileUnder, type Tile } from '../room/room.ts';
import type { Body, Level } from '../state.ts';
import {
  APEX_SPEED,
  BELT_SPEED,
  BODY,
  DRAUGHT_FALL,
  FASTEST_FALL,
  GRAVITY,
  JUMP_CUT,
  RUN_ACCELERATION,
  RUN_SPEED,
  UPDRAFT,
  WIND_SPEED,
} from '../tuning.ts';
import { moveAcross, moveDown, moveUp } from './collision.ts';

export interface Steering {
  /** From -1 to 1, or null while he is staggered and has no say. */
  direction: number | null;
  isJumpHeld: boolean;
}

export const WINDS: Partial<Record<Tile, number>> = { windLeft: -WIND_SPEED, windRight: WIND_SPEED };
const BELTS: Partial<Record<Tile, number>> = { beltLeft: -BELT_SPEED, beltRight: BELT_SPEED };

/** One tick of running and falling. It changes nothing but `body`, so it can also look ahead on a copy. */
export function move(level: Level, body: Body, { direction, isJumpHeld }: Steering): void {
  const air = tileUnder(level.room, { x: body.x, y: body.y - BODY.height / 2 });
  if (direction !== null)
    body.speedX = approach(body.speedX, direction * RUN_SPEED, RUN_ACCELERATION * TICK_SECONDS);

  if (body.speedY >= 0) body.isJumping = false;
  if (air === 'updraft') {
    body.speedY = approach(body.speedY, -UPDRAFT.speed, (UPDRAFT.acceleration - GRAVITY / 2) * TICK_SECONDS);
  } else {
    const isFloating = isJumpHeld && Math.abs(body.speedY) < APEX_SPEED;
    const isCarried = body.y >= (level.boss?.draught?.top ?? Infinity);
    const cut = body.isJumping && !isJumpHeld && !isCarried ? JUMP_CUT : 1;
    const fastest = isCarried ? DRAUGHT_FALL : FASTEST_FALL;
    body.speedY = Math.min(body.speedY + GRAVITY * (isFloating ? 0.5 : cut) * TICK_SECONDS, fastest);
  }

  // Wind only pushes him in the air, so standing still is always safe.
  const push = body.footing ? BELTS[tileUnder(level.room, body)] : WINDS[air];
  moveAcross(level, body, (body.speedX + (push ?? 0)) * TICK_SECONDS);
  body.footing = null;
  if (body.speedY < 0) moveUp(level, body, -body.speedY * TICK_SECONDS);
  else moveDown(level, body, body.speedY * TICK_SECONDS);
}

export function landsWithin(level: Level, body: Body, steering: Steering, ticks: number): boolean {
  const ghost = { ...body };
  for (let tick = 0; tick < ticks && !ghost.footing; tick++) move(level, ghost, steering);
  return ghost.footing !== null;
}
