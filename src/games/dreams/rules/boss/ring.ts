import { distance } from '../../../../sim/box.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import type { Boss, DreamState, Shot } from '../state.ts';
import { mannerOf, phaseOf } from './manners.ts';

// The ring guards her mask. Her own paws and shots, batted back, knock its pieces off.

export const RING_RADIUS = 96;
/** A missed chance at the mask costs only this many pieces, not the whole ring. */
const MENDED_PIECES = 2;

export function piecesLeft(state: DreamState): number {
  return Math.max(phaseOf(state).pieces - state.progress.pieces, 0);
}

/** How near the next piece is to falling by itself, from 0 to 1. */
export function wearOf(state: DreamState, { wear }: Boss): number {
  return wear / toTicks(mannerOf(state).ringSeconds / phaseOf(state).pieces);
}

function takePiece(state: DreamState, boss: Boss): boolean {
  if (boss.mask !== 'guarded' || piecesLeft(state) === 0) return false;
  state.progress.pieces += 1;
  boss.wear = 0;
  return true;
}

export function knockPiece(
  state: DreamState,
  boss: Boss,
  at: Point,
  seat: number | null,
  events: DreamEvent[],
): void {
  if (takePiece(state, boss)) happened(events, 'pieceKnocked', at, seat);
}

/** So one who only dodges still gets there. */
export function wearRing(state: DreamState, boss: Boss, events: DreamEvent[]): void {
  boss.wear += 1;
  if (wearOf(state, boss) >= 1 && takePiece(state, boss)) happened(events, 'pieceFell', boss);
}

export function mendRing(state: DreamState, boss: Boss, events: DreamEvent[]): void {
  state.progress.pieces = phaseOf(state).pieces - MENDED_PIECES;
  happened(events, 'ringMended', boss);
}

/** A shot of hers flies back to her ring, whichever way it was batted. */
export function returnShots(state: DreamState, boss: Boss, events: DreamEvent[]): void {
  const { level } = state;
  for (const shot of level.shots) {
    if (!shot.isBatted || shot.owner !== null) continue;
    if (distance(shot, boss) > RING_RADIUS) {
      turnTo(shot, boss);
      continue;
    }
    level.shots = level.shots.filter((other) => other !== shot);
    happened(events, 'shotBurst', shot);
    knockPiece(state, boss, shot, shot.seat, events);
  }
}

function turnTo(shot: Shot, target: Point): void {
  const share = distance({ x: 0, y: 0 }, { x: shot.speedX, y: shot.speedY }) / distance(shot, target);
  shot.speedX = (target.x - shot.x) * share;
  shot.speedY = (target.y - shot.y) * share;
}
