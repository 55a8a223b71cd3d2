import * as v from 'valibot';
import { Count, type SaveFormat } from '../../../runtime/saves/format.ts';
import type { Seat } from '../../../sim/game.ts';
import type { RoomId } from '../rules/room/room.ts';
import { fewestTicks, MEDALS, paceOf } from './medals.ts';

/** The best that has been done in one room, in one way of playing. */
export interface Best {
  ticks: number;
  /** How many of the medals are won. They stay won, whatever becomes of the room and its times. */
  medals: number;
  /** The quickest go that still finishes. After a change to the room or the rules, that may not be the best time's. */
  ghost: { ticks: number; seats: readonly Seat[]; recording: string } | null;
}

/** By `raceId`. */
export type Bests = Partial<Record<string, Best>>;

/** Such as `tower/gentle/2`. */
export function raceId(room: RoomId, seats: readonly Seat[]): string {
  return `${room}/${paceOf(seats)}/${seats.length}`;
}

function betterOf(a: Best, b: Best): Best {
  const isQuicker = (b.ghost?.ticks ?? Infinity) < (a.ghost?.ticks ?? Infinity);
  return {
    ticks: Math.min(a.ticks, b.ticks),
    medals: Math.max(a.medals, b.medals),
    ghost: isQuicker ? b.ghost : a.ghost,
  };
}

function merge(stored: Bests, other: Bests): Bests {
  const merged = { ...stored };
  for (const [id, best] of Object.entries(other)) if (best) merged[id] = betterOf(stored[id] ?? best, best);
  return merged;
}

const Seats = v.pipe(v.array(v.object({ isGentle: v.boolean() })), v.minLength(1), v.maxLength(2));

export const RACES: SaveFormat<Bests> = {
  name: 'dreams-races',
  migrations: [],
  schema: v.record(
    v.pipe(v.string(), v.includes('/')),
    v.object({
      ticks: Count,
      medals: v.pipe(Count, v.maxValue(MEDALS.length)),
      ghost: v.nullable(v.object({ ticks: Count, seats: Seats, recording: v.string() })),
    }),
  ),
  empty: {},
  merge,
  isPossible: (bests) =>
    Object.entries(bests).every(
      ([id, best]) =>
        !best ||
        (best.ticks >= fewestTicks(id.split('/')[0] ?? '') && (best.ghost ?? best).ticks >= best.ticks),
    ),
};
