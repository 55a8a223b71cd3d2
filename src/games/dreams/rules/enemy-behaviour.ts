import { encloses, overlaps, type Box } from '../../../sim/box.ts';
import { TICK_SECONDS, toTicks, type Point } from '../../../sim/game.ts';
import { isBlocked, isSolid, sectionAt } from './collision.ts';
import { DRONE, enemyBox, STUN, switchTo, TERROR } from './enemies.ts';
import { happened, type DreamEvent } from './events.ts';
import { hurt, hurtbox } from './health.ts';
import { tileAt } from './room.ts';
import { fireAt } from './shots.ts';
import type { DreamState, Enemy, Level } from './state.ts';
import { BODY, TILE } from './tuning.ts';

/** A nightmare attacks only from wholly inside this box. Every screen has room for it, so none attacks unseen. */
export function reachAround({ x, y }: Point): Box {
  return { left: x - 8.5 * TILE, right: x + 8.5 * TILE, top: y - 7 * TILE, bottom: y + 3 * TILE };
}

/** One tick of the nightmares. They attack only in their own section, so a checkpoint next door is safe. */
export function moveEnemies(state: DreamState, events: DreamEvent[]): void {
  const { level, player } = state;
  const here = sectionAt(level, { x: player.x, y: player.y - 1 });
  for (const enemy of level.enemies) {
    if (Math.abs(enemy.section - here) > 1) continue;
    enemy.ticks += 1;
    const canAttack = enemy.section === here && encloses(reachAround(player), enemyBox(enemy));
    if (enemy.mode === 'stunned') reel(level, enemy);
    else if (enemy.kind === 'drone') hover(state, enemy, canAttack, events);
    else prowl(state, enemy, canAttack, events);
    if (enemy.mode !== 'stunned' && overlaps(enemyBox(enemy), hurtbox(player))) hurt(state, enemy, events);
  }
}

const hasLasted = (enemy: Enemy, seconds: number) => enemy.ticks >= toTicks(seconds);

/** Moves sideways, unless a wall, a drop or the section's edge is in the way. Returns whether it moved. */
function slide(level: Level, enemy: Enemy, speed: number): boolean {
  const x = enemy.x + speed * TICK_SECONDS;
  const box = enemyBox({ ...enemy, x });
  const nose = speed < 0 ? box.left : box.right;
  const [column, row] = [Math.floor(nose / TILE), enemy.y / TILE];
  const hasFloor =
    enemy.kind === 'drone' || isSolid(level, column, row) || tileAt(level.room, column, row) === 'shelf';
  const isFree =
    hasFloor && !isBlocked(level, box) && sectionAt(level, { x: nose, y: box.top }) === enemy.section;
  if (isFree) enemy.x = x;
  return isFree;
}

function reel(level: Level, enemy: Enemy): void {
  if (!hasLasted(enemy, STUN.slideSeconds)) slide(level, enemy, -enemy.facing * STUN.speed);
  if (hasLasted(enemy, STUN.seconds)) switchTo(enemy, 'resting');
}

/** Goes to and fro about its home. */
function roam(level: Level, enemy: Enemy, speed: number, leash: number): void {
  const isTooFar = (enemy.x - enemy.home.x) * enemy.facing > leash;
  if (isTooFar || !slide(level, enemy, enemy.facing * speed)) enemy.facing = enemy.facing === 1 ? -1 : 1;
}

function prowl({ level, player }: DreamState, terror: Enemy, canAttack: boolean, events: DreamEvent[]): void {
  if (terror.mode === 'roaming') {
    roam(level, terror, TERROR.walkSpeed, 2 * TILE);
    const isNear =
      Math.abs(player.x - terror.x) < TERROR.sight.x && Math.abs(player.y - terror.y) < TERROR.sight.y;
    if (!canAttack || !isNear) return;
    terror.facing = player.x < terror.x ? -1 : 1;
    switchTo(terror, 'windingUp');
    happened(events, 'terrorCrouched', terror);
  } else if (terror.mode === 'windingUp' && hasLasted(terror, TERROR.crouchSeconds)) {
    switchTo(terror, 'attacking');
    happened(events, 'terrorLunged', terror);
  } else if (terror.mode === 'attacking') {
    slide(level, terror, terror.facing * TERROR.lungeSpeed);
    if (hasLasted(terror, TERROR.lungeSeconds)) switchTo(terror, 'resting');
  } else if (terror.mode === 'resting' && hasLasted(terror, TERROR.restSeconds)) switchTo(terror, 'roaming');
}

function hover({ level, player }: DreamState, drone: Enemy, canAttack: boolean, events: DreamEvent[]): void {
  if (drone.mode !== 'windingUp') {
    roam(level, drone, DRONE.speed, DRONE.leash);
    if (!canAttack || !hasLasted(drone, DRONE.restSeconds)) return;
    switchTo(drone, 'windingUp');
    happened(events, 'droneWoundUp', drone);
    return;
  }

  drone.facing = player.x < drone.x ? -1 : 1;
  // One that he leaves behind gives up, so every shot comes from a wind-up that was seen.
  if (!canAttack) switchTo(drone, 'resting');
  else if (hasLasted(drone, DRONE.windUpSeconds)) {
    fireAt(level, drone, { x: player.x, y: player.y - BODY.height / 2 }, drone.id, events);
    switchTo(drone, 'resting');
  }
}
