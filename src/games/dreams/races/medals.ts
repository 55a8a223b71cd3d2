import { toTicks, type Seat } from '../../../sim/game.ts';
import type { RoomId } from '../rules/room/room.ts';
import BOT_TIMES from './bot-times.json' with { type: 'json' };

/** Each medal's time, as a multiple of the bots'. They never fall, and never stop to think. */
export const MEDALS = [
  { name: 'bronze', ordinary: 3, gentle: 2 },
  { name: 'silver', ordinary: 1.75, gentle: 1.4 },
  { name: 'gold', ordinary: 1.2, gentle: 1.05 },
] as const;

/** Seconds, by room. `npm run demos` writes them. */
const SECONDS: Partial<Record<RoomId, { ordinary: number; gentle: number }>> = BOT_TIMES;

/** A firefly helps both, so one gentle seat makes a gentle race. */
export function paceOf(seats: readonly Seat[]): 'ordinary' | 'gentle' {
  return seats.some(({ isGentle }) => isGentle) ? 'gentle' : 'ordinary';
}

/** The ticks to finish within for each medal, which are whole seconds. A room that the bots have not timed has none. */
export function targetsFor(room: RoomId, seats: readonly Seat[]): number[] {
  const pace = paceOf(seats);
  const seconds = SECONDS[room]?.[pace];
  return seconds ? MEDALS.map((medal) => toTicks(Math.ceil(seconds * medal[pace]))) : [];
}

/** How many of the medals a time wins. The clock shows tenths, so a time that looks level is level. */
export function medalsFor(ticks: number, targets: readonly number[]): number {
  return targets.filter((target) => ticks < target + toTicks(0.1)).length;
}

/** Nobody crosses a room in a quarter of the bots' time, or any room in a few seconds. */
export function fewestTicks(room: RoomId): number {
  const { ordinary = 0, gentle = 0 } = SECONDS[room] ?? {};
  return toTicks(Math.max(Math.min(ordinary, gentle) / 4, 5));
}
