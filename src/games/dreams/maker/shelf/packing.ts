import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { deflated, inflated } from '../../../../runtime/deflate.ts';
import { cached } from '../../../../sim/cached.ts';
import { toTicks } from '../../../../sim/game.ts';
import { readRecording, writeRecording } from '../../../../sim/recording-text.ts';
import { ACTIONS } from '../../rules/trial.ts';
import type { Finish, Made } from '../made.ts';
import { PlanSchema } from '../plan/schema.ts';
import type { StoredRoom } from './format.ts';

// Twelve players' shelves share 5 MB, and each is read whole on every write, so a room is kept deflated.

/** A longer ghost would fit in no link. */
const GHOST = { characters: 2000, ticks: toTicks(30 * 60) };
/** More than the largest plan, so that a damaged room cannot fill the memory. */
const MOST_BYTES = 256_000;

const PlanText = v.pipe(v.string(), v.parseJson(), PlanSchema);

function textIn(packed: string): string | null {
  const bytes = inflated(packed, MOST_BYTES);
  return bytes && strFromU8(bytes);
}

const packFinish = cached(({ ticks, seats, ghost }: Finish): StoredRoom['finish'] => {
  const packed = ghost && deflated(strToU8(writeRecording(ghost, ACTIONS)));
  return {
    ticks,
    gentle: seats.map(({ isGentle }) => isGentle),
    ghost: packed && packed.length <= GHOST.characters ? packed : null,
  };
});

function unpackFinish({ ticks, gentle, ghost }: NonNullable<StoredRoom['finish']>): Finish {
  const text = ghost && textIn(ghost);
  return {
    ticks,
    seats: gentle.map((isGentle) => ({ isGentle })),
    ghost: text ? readRecording(text, ACTIONS, GHOST.ticks) : null,
  };
}

export function pack({ plan, finish }: Made): Pick<StoredRoom, 'plan' | 'finish'> {
  return { plan: deflated(strToU8(JSON.stringify(plan))), finish: finish && packFinish(finish) };
}

/** Null for a room that is damaged, or was made by a later release. It stays on the shelf as it is. */
export const unpack = cached(({ plan, finish }: StoredRoom): Made | null => {
  const read = v.safeParse(PlanText, textIn(plan));
  return read.success ? { plan: read.output, finish: finish && unpackFinish(finish) } : null;
});
