import * as v from 'valibot';
import { Count, type SaveFormat } from '../../../../runtime/saves/format.ts';

// Every page reads this for the progress file, so a room stays packed here and is checked when it is opened.

/** More than the largest room packs to, and little enough to unpack at once. */
const Packed = v.pipe(v.string(), v.maxLength(60_000));
/** A sitting is one opening of a room in one tab. It has a random id, and counts its changes. */
const Sitting = v.tuple([v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/)), Count]);

const StoredRoom = v.object({
  /** The sittings that led to it, the latest first. */
  history: v.tupleWithRest([Sitting], Sitting),
  /** When it last changed, which is only for the order of the shelf. */
  at: v.pipe(v.number(), v.finite()),
  plan: Packed,
  finish: v.nullable(
    v.object({
      ticks: Count,
      /** By seat. */
      gentle: v.pipe(v.array(v.boolean()), v.minLength(1), v.maxLength(2)),
      ghost: v.nullable(Packed),
    }),
  ),
  isRemoved: v.boolean(),
});

export type StoredRoom = v.InferOutput<typeof StoredRoom>;
export type History = StoredRoom['history'];

/** Whether a room is an earlier state of another, or the same one. */
function ledTo({ history: [[id, changes]] }: StoredRoom, { history }: StoredRoom): boolean {
  return history.some((sitting) => sitting[0] === id && sitting[1] >= changes);
}

/** Every room of both, but for those that another has grown out of. One that was changed in two places is two rooms. */
export function joined(stored: readonly StoredRoom[], others: readonly StoredRoom[]): StoredRoom[] {
  let rooms = [...stored];
  for (const other of others) {
    if (!rooms.some((room) => ledTo(other, room)))
      rooms = [other, ...rooms.filter((room) => !ledTo(room, other))];
  }
  return rooms.sort((a, b) => b.at - a.at);
}

export const SHELF: SaveFormat<StoredRoom[]> = {
  name: 'dreams-shelf',
  migrations: [],
  schema: v.array(StoredRoom),
  empty: [],
  merge: joined,
};
