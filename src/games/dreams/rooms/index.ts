import { parseRooms } from '../rules/room-text/parse-room.ts';
import type { Rooms } from '../rules/room/room.ts';
import { ROOM_IDS } from './list.ts';

const TEXTS = import.meta.glob<string>('./*.txt', { query: '?raw', import: 'default', eager: true });

export function textOf(id: string): string {
  const text = TEXTS[`./${id}.txt`];
  if (text === undefined) throw new Error(`rooms/list.ts names "${id}", and there is no rooms/${id}.txt`);
  return text;
}

/** Read when a dream starts rather than on import, so that a mistake reaches the error screen. */
export function readRooms(): Rooms {
  return parseRooms(Object.fromEntries(ROOM_IDS.map((id) => [id, textOf(id)])));
}
