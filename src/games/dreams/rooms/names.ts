import type { RoomId } from '../rules/room/room.ts';
import type { DreamsWords } from '../words/index.ts';

// Rooms are text, which the compiler cannot read, so it is a test that holds their ids to the catalogue.

type Key = 'rooms.hub.name';

/** What one of the game's own rooms is called. A made room is not in the catalogue, and has a name of its own. */
export function roomName(t: DreamsWords, room: RoomId): string | undefined {
  const key = `rooms.${room}.name` as Key;
  return t.has(key) ? t(key) : undefined;
}

/** A section that the catalogue does not name, as in a made room, goes by its number. */
export function sectionName(t: DreamsWords, room: RoomId, section: string, index: number): string {
  const key = `rooms.${room}.sections.${section}` as Key;
  return t.has(key) ? t(key) : t('play.madeSection', { page: index + 1 });
}
