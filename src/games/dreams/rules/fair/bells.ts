import { boxAround, overlaps, type Box } from '../../../../sim/box.ts';
import { toTicks } from '../../../../sim/game.ts';
import { happened, type DreamEvent } from '../events.ts';
import { bodyBox } from '../player/collision.ts';
import { isHitBy } from '../player/pillow.ts';
import type { DreamState, Level, Player } from '../state.ts';
import { isOnHead } from '../together/heads.ts';
import { celebrate } from './fireworks.ts';
import type { Bell } from './state.ts';
import { BELL } from './tuning.ts';

/** A pillow counts, and so does a jump or a ride on a head. Standing there does not. */
export function strikes(player: Player, box: Box): boolean {
  if (player.bubble) return false;
  const isAloft = !player.footing || isOnHead(player);
  return isHitBy(player, box) || (isAloft && overlaps(box, bodyBox(player)));
}

/** It is true of a section with no bells. */
export function hasPealed({ fair }: Level, section: number): boolean {
  return fair.bells.every((bell) => bell.section !== section || bell.hasPealed);
}

/** Where there is a ball, only the ball rings a bell. */
function isForBall({ fair }: Level, { section }: Bell): boolean {
  return fair.balls.some((ball) => ball.section === section);
}

export function ringBells(state: DreamState, events: DreamEvent[]): void {
  const { level, players } = state;
  for (const bell of level.fair.bells) {
    bell.ringing = Math.max(bell.ringing - 1, 0);
    const ringer = players.find((player) => strikes(player, boxAround(bell, BELL.size)));
    if (ringer && !isForBall(level, bell)) ring(state, bell, ringer.seat, events);
  }
}

export function ring(state: DreamState, bell: Bell, seat: number, events: DreamEvent[]): void {
  const { fair, room } = state.level;
  const full = toTicks(BELL.seconds);
  // A touch lasts many ticks, and sounds once.
  if (bell.ringing < full - 1) happened(events, 'bellRang', bell, seat);
  bell.ringing = full;

  const chime = fair.bells.filter(({ section }) => section === bell.section);
  if (bell.hasPealed || chime.some(({ ringing }) => ringing === 0)) return;
  for (const each of chime) each.hasPealed = true;
  if (bell.section === room.sections.length - 1) celebrate(state, bell, events);
  else happened(events, 'bellsPealed', bell);
}
