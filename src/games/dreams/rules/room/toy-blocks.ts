import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { isSolid } from '../player/collision.ts';
import type { Level } from '../state.ts';
import { TOPPLE_SECONDS } from '../tuning.ts';
import { cellOf, middleOfTile, tileAt } from './room.ts';

export function isToyBlock(level: Level, column: number, row: number): boolean {
  return tileAt(level.room, column, row) === 'toyBlock' && isSolid(level, column, row);
}

/** Breaks a block, and loosens those that it held up. */
export function breakBlock(level: Level, column: number, row: number, events: DreamEvent[]): void {
  const index = row * level.room.columns + column;
  level.broken.push(index);
  delete level.loose[index];
  happened(events, 'blockBroken', middleOfTile(column, row));
  loosen(level, column, row - 1);
  loosen(level, column - 1, row);
  loosen(level, column + 1, row);
}

/** A loose block drops for a moment and breaks, so a stack comes down one block after another. */
export function toppleBlocks(level: Level, events: DreamEvent[]): void {
  for (const [key, age] of Object.entries(level.loose)) {
    const index = Number(key);
    if (age < toTicks(TOPPLE_SECONDS)) level.loose[index] = age + 1;
    else breakBlock(level, ...cellOf(level.room, index), events);
  }
}

function loosen(level: Level, column: number, row: number): void {
  if (!isToyBlock(level, column, row) || isHeld(level, column, row, -1) || isHeld(level, column, row, 1))
    return;
  level.loose[row * level.room.columns + column] ??= 0;
}

/** A block rests on what was built under it. One built over nothing holds on to its neighbour on this side. */
function isHeld(level: Level, column: number, row: number, side: number): boolean {
  if (!isToyBlock(level, column, row)) return isSolid(level, column, row);
  const under = tileAt(level.room, column, row + 1);
  if (under === 'toyBlock') return isSolid(level, column, row + 1);
  return under === 'shelf' || isSolid(level, column, row + 1) || isHeld(level, column + side, row, side);
}
