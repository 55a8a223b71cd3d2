import { toTicks, type Input } from '../../../../sim/game.ts';
import { clamp } from '../../../../sim/math.ts';
import type { DreamEvent } from '../events.ts';
import { steadied } from '../fair/posts.ts';
import { isBelowWay } from '../firefly/firefly.ts';
import type { Action, Command, DreamState, Player } from '../state.ts';
import { HELD, TILE } from '../tuning.ts';
import { isFogged, isRiding, summonCloud } from './clouds.ts';
import { landsWithin, type Steering } from './movement.ts';
import { pressSwing } from './pillow.ts';

export function countTaps(player: Player, isTap: boolean): void {
  player.tapped = isTap ? toTicks(HELD.tapSeconds) : Math.max(player.tapped - 1, 0);
  player.taps = player.tapped > 0 ? player.taps + Number(isTap) : 0;
}

/** Mashing is holding, or it would spend his clouds wherever the taps fell. */
export function isMashing({ taps }: Player): boolean {
  return taps >= HELD.mashTaps;
}

/** Keeps a held button working, and returns the steering to move by. */
export function repeatHeld(
  state: DreamState,
  player: Player,
  input: Input<Action, Command>,
  steering: Steering,
  events: DreamEvent[],
): Steering {
  if (input.held.includes('swing') && player.swing === 0) pressSwing(player, events);
  player.stood = player.footing ? player.stood + 1 : 0;
  if (steering.direction !== 0) player.isOnTheSpot = false;
  else if (player.footing && player.footing.on !== 'cloud') player.isOnTheSpot = true;
  const isPressing = steering.isJumpHeld || isMashing(player);
  const steady = isPressing || steering.direction ? steadied(player, steering.direction) : null;
  const isWaiting = steady !== null && player.firefly?.post?.cue === null;
  if (!isPressing || isWaiting) return { ...steering, direction: steady ?? steering.direction };

  if (player.stood >= toTicks(HELD.restSeconds)) jumpAgain(state, player);
  else if (wantsCloud(state, player, steering)) summonCloud(state, player, events);
  return {
    direction: steady ?? (steering.direction === 0 ? driftOf(player) : steering.direction),
    isJumpHeld: true,
  };
}

/** A cloud that would keep him above the firefly fades as he leaves it, or he would bounce there for ever. */
function jumpAgain({ level }: DreamState, player: Player): void {
  player.jumpBuffer = 1;
  if (isClimbing(player) || isBelowWay(player)) return;
  const cloud = level.clouds.find((each) => isRiding(player, each));
  if (cloud?.seat === player.seat) cloud.ticksLeft = Math.min(cloud.ticksLeft, toTicks(HELD.spentSeconds));
}

function isClimbing({ x, y, firefly, isOnTheSpot }: Player): boolean {
  const isOverWay = firefly && Math.abs(firefly.way.x - x) < HELD.overWay && firefly.way.y > y;
  return isOnTheSpot && !isOverWay;
}

/** Running, he gets a cloud only where it keeps him at the firefly's height. On the spot, he climbs. */
function wantsCloud({ level }: DreamState, player: Player, steering: Steering): boolean {
  if (player.footing || player.speedY < 0 || player.cloudsLeft === 0 || player.jumpBuffer > 0) return false;
  if (isFogged(level, player)) return false;
  return (
    (isClimbing(player) || isBelowWay(player)) && !landsWithin(level, player, steering, HELD.landingTicks)
  );
}

/** With no arrow held, a jump leans towards a firefly that is close or overhead, so that aim need not be exact. */
function driftOf({ x, y, firefly, footing }: Player): number {
  if (!firefly || footing) return 0;
  const across = firefly.way.x - x;
  const isNear = Math.abs(across) <= Math.max(y - firefly.way.y, HELD.overWay);
  return isNear ? clamp(across / TILE, -HELD.drift, HELD.drift) : 0;
}
