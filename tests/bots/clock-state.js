import { BEAT_TICKS } from '../../src/games/dreams/rules/clocks/beat.ts';
import { hasClockwork, isInEarshot } from '../../src/games/dreams/rules/clocks/clockwork.ts';
import { isOverDanger } from '../../src/games/dreams/rules/clocks/landing.ts';
import { isTurned, turnedOver } from '../../src/games/dreams/rules/clocks/mirror.ts';
import { mirroredFeet } from '../../src/games/dreams/rules/clocks/turn.ts';
import { tileUnder } from '../../src/games/dreams/rules/room/room.ts';

// What the search has to know of clockwork.

/** What of the clockwork makes two states differ. */
export function clockKeyOf({ room, clockwork, ticks }, player) {
  if (!hasClockwork(room)) return '';
  const beat = isInEarshot(room, player) ? Math.floor((ticks % (2 * BEAT_TICKS)) / 20) : '';
  return [isTurned(room), clockwork.used.at(-1), beat, Math.floor(clockwork.striking?.ticks / 20)].join();
}

/** Whether the ground under him will go by itself: it is a block, or the next stroke would tip him into danger. */
export function isOnBorrowedTime({ room, clockwork }, player) {
  if (/^t[io]ckBlock$/.test(tileUnder(room, player)) || clockwork.turning > 0) return true;
  return clockwork.striking !== null && isOverDanger(turnedOver(room), mirroredFeet(room, player));
}
