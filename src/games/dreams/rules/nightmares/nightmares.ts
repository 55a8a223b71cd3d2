import { boxAround, boxOn, type Box } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { saveWin } from '../room/progress.ts';
import type { DreamState, Nightmare, Level } from '../state.ts';
import { TILE } from '../tuning.ts';
import { KINDS } from './kinds.ts';

export const STUN = {
  seconds: 0.45,
  slideSeconds: 0.14,
  speed: 260,
  /** After a stomp. It is time enough to come down from the highest bounce, turn and swing. */
  flatSeconds: 2,
};

export const LEAP_SECONDS = 0.5;
/** A low cloud floats up from any nightmare on foot that is this near. */
const REFUGE_RANGE = 5 * TILE;

export function createNightmare(
  level: Level,
  kind: Nightmare['kind'],
  home: Point,
  section: number,
): Nightmare {
  const { health } = KINDS[kind];
  const id = level.nextId++;
  // Neighbours begin with different seats.
  return {
    id,
    quarry: id % 2,
    kind,
    section,
    home,
    ...home,
    health,
    facing: -1,
    mode: 'resting',
    ticks: 0,
    lift: 0,
    rise: 0,
  };
}

/** How far a nightmare is off the floor, leaping or tossed. */
export function liftOf({ kind, mode, ticks, lift }: Nightmare): number {
  const along = mode === 'attacking' ? ticks / toTicks(LEAP_SECONDS) : 0;
  return lift + 4 * along * (1 - along) * KINDS[kind].leap;
}

export function nightmareBox(nightmare: Nightmare): Box {
  const { width, height, flies } = KINDS[nightmare.kind];
  if (flies) return boxAround(nightmare, width, height);
  return boxOn({ x: nightmare.x, y: nightmare.y - liftOf(nightmare) }, width, height);
}

/** The lowest `y` at a place that no nightmare on foot nearby can reach. */
export function heightOutOfReach({ nightmares }: Level, { x, y }: Point): number {
  let lowest = Infinity;
  for (const nightmare of nightmares) {
    const { flies, height, leap } = KINDS[nightmare.kind];
    const isNear = !flies && nightmare.y > y && Math.abs(nightmare.x - x) < REFUGE_RANGE;
    if (isNear) lowest = Math.min(lowest, nightmare.y - height - leap);
  }
  return lowest;
}

/** Seeing stars, it neither acts nor hurts. */
export function isDazed({ mode }: Nightmare): boolean {
  return mode === 'stunned' || mode === 'flattened';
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
  const at = { x: nightmare.x, y: nightmare.y - nightmare.lift };
  happened(events, nightmare.health > 0 ? 'nightmareHit' : 'nightmareBeaten', at, from.seat);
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
