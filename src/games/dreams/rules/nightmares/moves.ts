import { TICK_SECONDS, toTicks, type Point } from '../../../../sim/game.ts';
import type { DreamEvent } from '../events.ts';
import { isBlocked, isSolid, sectionAt } from '../player/collision.ts';
import { tileAt } from '../room/room.ts';
import type { DreamState, Level, Nightmare, Player } from '../state.ts';
import { TILE } from '../tuning.ts';
import { KINDS } from './kinds.ts';
import { nightmareBox } from './nightmares.ts';

// What every kind's behaviour is made of.

/** One tick of a nightmare that has its wits about it. It may attack only those `inReach`. */
export type Behaviour = (
  state: DreamState,
  nightmare: Nightmare,
  inReach: Player[],
  events: DreamEvent[],
) => void;

export function hasLasted({ ticks }: Nightmare, seconds: number): boolean {
  return ticks >= toTicks(seconds);
}

/** The way that one must face to see the other. */
export function sideOf(other: Point, from: Point): 1 | -1 {
  return other.x < from.x ? -1 : 1;
}

export function within(sight: Point, nightmare: Nightmare, players: Player[]): Player[] {
  return players.filter(
    ({ x, y }) => Math.abs(x - nightmare.x) < sight.x && Math.abs(y - nightmare.y) < sight.y,
  );
}

/** Given the choice, it goes for the one that it did not go for last. */
export function pickQuarry(nightmare: Nightmare, players: Player[]): Player | undefined {
  const player = players.find(({ seat }) => seat !== nightmare.quarry) ?? players[0];
  if (player) nightmare.quarry = player.seat;
  return player;
}

/** Moves sideways, unless a wall, a drop or the section's edge is in the way. Returns whether it moved. */
export function slide(level: Level, nightmare: Nightmare, speed: number): boolean {
  const x = nightmare.x + speed * TICK_SECONDS;
  const box = nightmareBox({ ...nightmare, x });
  const nose = speed < 0 ? box.left : box.right;
  const [column, row] = [Math.floor(nose / TILE), nightmare.y / TILE];
  const hasFloor =
    KINDS[nightmare.kind].flies || isSolid(level, column, row) || tileAt(level.room, column, row) === 'shelf';
  const isFree =
    hasFloor && !isBlocked(level, box) && sectionAt(level, { x: nose, y: box.top }) === nightmare.section;
  if (isFree) nightmare.x = x;
  return isFree;
}

export function turnRound(nightmare: Nightmare): void {
  nightmare.facing = nightmare.facing === 1 ? -1 : 1;
}

/** Goes to and fro about its home. */
export function roam(level: Level, nightmare: Nightmare, speed: number, leash: number): void {
  const isTooFar = (nightmare.x - nightmare.home.x) * nightmare.facing > leash;
  if (isTooFar || !slide(level, nightmare, nightmare.facing * speed)) turnRound(nightmare);
}
