import { boxAround, boxOn, type Box } from '../../../sim/box.ts';
import { toTicks, type Point } from '../../../sim/game.ts';
import { happened, type DreamEvent } from './events.ts';
import { saveWin } from './progress.ts';
import type { DreamState, Enemy, Level } from './state.ts';
import { TILE } from './tuning.ts';

export const BUILDS = {
  terror: { health: 2, width: 34, height: 28 },
  bigTerror: { health: 3, width: 50, height: 42 },
  drone: { health: 2, width: 42, height: 36 },
};

export const TERROR = {
  walkSpeed: 70,
  sight: { x: 5 * TILE, y: 1.5 * TILE },
  crouchSeconds: 0.6,
  lungeSpeed: 360,
  lungeSeconds: 0.5,
  /** Far below a cloud at the top of a jump. */
  lungeHeight: 22,
  restSeconds: 0.9,
};

export const DRONE = { speed: 45, leash: 1.5 * TILE, windUpSeconds: 0.9, restSeconds: 1.9 };

export const STUN = { seconds: 0.45, slideSeconds: 0.14, speed: 260 };

export function createEnemy(level: Level, kind: Enemy['kind'], home: Point, section: number): Enemy {
  const { health } = BUILDS[kind];
  return { id: level.nextId++, kind, section, home, ...home, health, facing: -1, mode: 'resting', ticks: 0 };
}

/** How far a lunging terror is off the floor. */
export function liftOf({ mode, ticks }: Enemy): number {
  const along = mode === 'attacking' ? ticks / toTicks(TERROR.lungeSeconds) : 0;
  return 4 * along * (1 - along) * TERROR.lungeHeight;
}

export function enemyBox(enemy: Enemy): Box {
  const { width, height } = BUILDS[enemy.kind];
  if (enemy.kind === 'drone') return boxAround(enemy, width, height);
  return boxOn({ x: enemy.x, y: enemy.y - liftOf(enemy) }, width, height);
}

/** The lowest `y` at a place that no terror nearby can leap to. */
export function heightOutOfReach({ enemies }: Level, { x, y }: Point): number {
  let lowest = Infinity;
  for (const enemy of enemies) {
    const isNear = enemy.kind !== 'drone' && enemy.y > y && Math.abs(enemy.x - x) < TERROR.sight.x;
    if (isNear) lowest = Math.min(lowest, enemy.y - BUILDS[enemy.kind].height - TERROR.lungeHeight);
  }
  return lowest;
}

export function strike(
  state: DreamState,
  enemy: Enemy,
  from: Point,
  damage: number,
  events: DreamEvent[],
): void {
  const { level } = state;
  enemy.health -= damage;
  enemy.facing = from.x < enemy.x ? -1 : 1;
  switchTo(enemy, 'stunned');
  happened(events, enemy.health > 0 ? 'enemyHit' : 'enemyBeaten', enemy);
  if (enemy.health > 0) return;

  level.enemies = level.enemies.filter((other) => other !== enemy);
  if (!isClear(level, enemy.section)) return;
  saveWin(state, enemy.section);
  const key = level.room.markers.find(({ kind, section }) => kind === 'key' && section === enemy.section);
  if (key) happened(events, 'keyAppeared', key);
}

export function isClear({ enemies }: Level, section: number): boolean {
  return !enemies.some((enemy) => enemy.section === section);
}

export function switchTo(enemy: Enemy, mode: Enemy['mode']): void {
  enemy.mode = mode;
  enemy.ticks = 0;
}
