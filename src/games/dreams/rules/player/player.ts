import { directionOf, toTicks, type Input, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { createFirefly } from '../firefly/create.ts';
import { stompsWithin } from '../nightmares/stomp.ts';
import { bedAt, bedsIn } from '../room/beds.ts';
import type { Action, Command, DreamState, Player } from '../state.ts';
import {
  CLOUDS,
  COYOTE_SECONDS,
  HEARTS,
  JUMP_BUFFER_SECONDS,
  JUMP_SPEED,
  SPRING_SPEED,
  TOGETHER,
} from '../tuning.ts';
import type { Care } from './care.ts';
import { refillClouds, summonCloud } from './clouds.ts';
import { bodyBox, moveAcross, moveDown, moveUp, touches } from './collision.ts';
import { landsWithin, move, type Steering } from './movement.ts';

export function createPlayer({ x, y }: Point, care: Care, seat: number): Player {
  return {
    seat,
    care,
    firefly: care.hasFirefly ? createFirefly({ x, y }) : null,
    bubble: null,
    haven: { x, y },
    stood: 0,
    isOnTheSpot: true,
    taps: 0,
    x,
    y,
    speedX: 0,
    speedY: 0,
    footing: { on: 'tile' },
    isJumping: false,
    facing: 1,
    hearts: HEARTS,
    cloudsLeft: CLOUDS,
    coyote: 0,
    jumpBuffer: 0,
    swing: 0,
    stagger: 0,
    safety: 0,
    tapped: 0,
    doorway: -1,
    calling: null,
    idle: toTicks(TOGETHER.restSeconds),
    greeting: 0,
    taken: {},
  };
}

export function steeringOf({ stagger, care }: Player, input: Input<Action, Command>): Steering {
  return {
    direction: stagger > 0 ? null : directionOf(input) * care.pace,
    isJumpHeld: input.held.includes('jump'),
  };
}

/** Decides on the press, with no delay: a jump if there is or is about to be ground, and otherwise a cloud. */
export function pressJump(state: DreamState, player: Player, steering: Steering, events: DreamEvent[]): void {
  const { level } = state;
  const bufferTicks = toTicks(JUMP_BUFFER_SECONDS);
  const isLanding = [landsWithin, stompsWithin].some((within) =>
    within(level, player, steering, bufferTicks),
  );
  if (player.coyote > 0 || isLanding) player.jumpBuffer = bufferTicks + 1;
  else summonCloud(state, player, events);
}

/** One tick of a player's movement, in order. */
export function movePlayer(
  state: DreamState,
  player: Player,
  steering: Steering,
  events: DreamEvent[],
): void {
  const { level } = state;
  if (steering.direction) player.facing = steering.direction < 0 ? -1 : 1;
  ride(state, player);

  if (player.jumpBuffer > 0 && (player.footing || player.coyote > 0)) {
    // A bounce off a nightmare is faster than a jump, and loses nothing by one.
    launch(player, Math.max(JUMP_SPEED, -player.speedY));
    player.isJumping = true;
    happened(events, 'jumped', player);
  }
  player.jumpBuffer = Math.max(player.jumpBuffer - 1, 0);

  const { footing: before, speedY } = player;
  move(level, player, steering);
  player.coyote = player.footing ? toTicks(COYOTE_SECONDS) + 1 : Math.max(player.coyote - 1, 0);
  if (!player.footing) return;

  if (!before)
    events.push({ type: 'landed', at: { x: player.x, y: player.y }, seat: player.seat, speed: speedY });
  if (player.footing.on !== 'cloud' && player.footing.on !== 'head') refillClouds(player, events);
  if (touches(level, { ...bodyBox(player), top: player.y, bottom: player.y + 1 }, 'mattress')) {
    launch(player, SPRING_SPEED);
    happened(events, 'sprang', player);
  }
}

export function launch(player: Player, speed: number): void {
  player.speedY = -speed;
  player.footing = null;
  player.isJumping = false;
  player.coyote = 0;
  player.jumpBuffer = 0;
}

/** A bed carries him along. */
function ride({ level }: DreamState, player: Player): void {
  const { footing } = player;
  if (footing?.on !== 'bed') return;
  const bed = bedsIn(level.room)[footing.index];
  if (!bed) return;
  const from = bedAt(bed, level.ticks - 1);
  const to = bedAt(bed, level.ticks);
  moveAcross(level, player, to.x - from.x);
  if (to.y < player.y) moveUp(level, player, player.y - to.y);
  else moveDown(level, player, to.y - player.y + 1);
}
