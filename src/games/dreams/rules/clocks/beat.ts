import { toTicks } from '../../../../sim/game.ts';
import type { Tile } from '../room/room.ts';
import type { Level } from '../state.ts';
import { BEAT } from './tuning.ts';

// Tick blocks and tock blocks take turns to be there. Whose turn it is follows from the time alone.

export type BeatBlock = Extract<Tile, 'tickBlock' | 'tockBlock'>;

export const BEAT_TICKS = toTicks(BEAT.seconds);
export const STAY_TICKS = BEAT_TICKS + toTicks(BEAT.overlapSeconds);

export function isBeatBlock(tile: Tile): tile is BeatBlock {
  return tile === 'tickBlock' || tile === 'tockBlock';
}

/** Ticks since blocks of this kind last came. */
export function ticksSinceDue(block: BeatBlock, ticks: number): number {
  return (ticks + (block === 'tickBlock' ? 0 : BEAT_TICKS)) % (2 * BEAT_TICKS);
}

/** None comes while somebody is in its way. */
export function isBlockThere({ ticks, clockwork }: Level, block: BeatBlock, index: number): boolean {
  return ticksSinceDue(block, ticks) < STAY_TICKS && !clockwork.held.includes(index);
}
