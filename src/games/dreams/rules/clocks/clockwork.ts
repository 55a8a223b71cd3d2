import { boxAround } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import { toTicks, type Point } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { bodyBox, eachTile, someTile } from '../player/collision.ts';
import { tileAt, type Room } from '../room/room.ts';
import type { DreamState } from '../state.ts';
import { BEAT_TICKS, isBeatBlock } from './beat.ts';
import { dropNightmares } from './drop.ts';
import { touchHourglasses } from './hourglass.ts';
import { canTurn } from './mirror.ts';
import { ringGreatBells, strikeClock } from './striking.ts';
import { BEAT } from './tuning.ts';

export const hasClockwork = cached(
  ({ tiles, markers }: Room) =>
    tiles.some(isBeatBlock) || markers.some(({ kind }) => kind === 'hourglass' || kind === 'greatBell'),
);

export function isInEarshot(room: Room, place: Point): boolean {
  return someTile(boxAround(place, 2 * BEAT.earshot), (column, row) =>
    isBeatBlock(tileAt(room, column, row)),
  );
}

/** One tick of the things of a clock, after the players have moved. */
export function moveClockwork(state: DreamState, events: DreamEvent[]): void {
  const { room } = state.level;
  if (!hasClockwork(room)) return;
  holdBlocks(state);
  soundBeat(state, events);
  dropNightmares(state, events);
  ringGreatBells(state, events);
  if (canTurn(room)) touchHourglasses(state, events);
  strikeClock(state, events);
}

function holdBlocks({ level, players }: DreamState): void {
  const { room } = level;
  const held: number[] = [];
  for (const player of players) {
    if (player.bubble) continue;
    eachTile(bodyBox(player), (column, row) => {
      if (isBeatBlock(tileAt(room, column, row))) held.push(row * room.columns + column);
    });
  }
  level.clockwork.held = held;
}

function soundBeat({ level, players }: DreamState, events: DreamEvent[]): void {
  const ticksLeft = BEAT_TICKS - (level.ticks % BEAT_TICKS);
  const isWarning = ticksLeft === toTicks(BEAT.warningSeconds);
  if (!isWarning && ticksLeft !== BEAT_TICKS) return;
  const listener = players.find((player) => isInEarshot(level.room, player));
  if (listener) happened(events, isWarning ? 'blocksWarned' : 'blocksSwapped', listener, null);
}
