import { boxAround, boxOn, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { saveWin } from '../room/progress.ts';
import type { DreamState, Nightmare, Level } from '../state.ts';
import { TILE } from '../tuning.ts';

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

export function createNightmare(
  level: Level,
  kind: Nightmare['kind'],
  home: Point,
  section: number,
): Nightmare {
  const { health } = BUILDS[kind];
  const id = level.nextId++;
  // Neighbours begin with different seats.
  return { id, quarry: id % 2, kind, section, home, ...home, health, facing: -1, mode: 'resting', ticks: 0 };
}

/** How far a lunging terror is off the floor. */
export function liftOf({ mode, ticks }: Nightmare): number {
  const along = mode === 'attacking' ? ticks / toTicks(TERROR.lungeSeconds) : 0;
  return 4 * along * (1 - along) * TERROR.lungeHeight;
}

export function nightmareBox(nightmare: Nightmare): Box {
  const { width, height } = BUILDS[nightmare.kind];
  if (nightmare.kind === 'drone') return boxAround(nightmare, width, height);
  return boxOn({ x: nightmare.x, y: nightmare.y - liftOf(nightmare) }, width, height);
}

/** The lowest `y` at a place that no terror nearby can leap to. */
export function heightOutOfReach({ nightmares }: Level, { x, y }: Point): number {
  let lowest = Infinity;
  for (const nightmare of nightmares) {
    const isNear =
      nightmare.kind !== 'drone' && nightmare.y > y && Math.abs(nightmare.x - x) < TERROR.sight.x;
    if (isNear) lowest = Math.min(lowest, nightmare.y - BUILDS[nightmare.kind].height - TERROR.lungeHeight);
  }
  return lowest;
}

export function strike(
  state: DreamState,
  nightmare: Nightmare,
  from: Point & { seat: number | null },
  damage: number,
  events: DreamEvent[],
): void {
  const { level } = state;
  nightmare.health -= damage;
  nightmare.facing = from.x < nightmare.x ? -1 : 1;
  switchTo(nightmare, 'stunned');
  happened(events, nightmare.health > 0 ? 'nightmareHit' : 'nightmareBeaten', nightmare, from.seat);
  if (nightmare.health > 0) return;

  level.nightmares = level.nightmares.filter((other) => other !== nightmare);
  if (!isClear(level, nightmare.section)) return;
  saveWin(state, nightmare.section);
  const key = level.room.markers.find(({ kind, section }) => kind === 'key' && section === nightmare.section);
  if (key) happened(events, 'keyAppeared', key);
}

export function isClear({ nightmares }: Level, section: number): boolean {
  return !nightmares.some((nightmare) => nightmare.section === section);
}

export function switchTo(nightmare: Nightmare, mode: Nightmare['mode']): void {
  nightmare.mode = mode;
  nightmare.ticks = 0;
}
