import { readRooms, textOf } from '../../rooms/index.ts';
import { sectionName } from '../../rooms/names.ts';
import { hasKey, hasReached, hasWon } from '../../rules/room/progress.ts';
import type { Room, RoomId } from '../../rules/room/room.ts';
import type { Progress } from '../../rules/state.ts';
import type { DreamsWords } from '../../words/index.ts';
import { EXAMPLES } from '../examples/index.ts';
import type { Made } from '../made.ts';
import { randomName } from '../names/random-name.ts';
import { fromSection, fromText, type Opened } from '../plan/text.ts';
import { idOf } from './changes.ts';
import type { StoredRoom } from './format.ts';
import { unpack } from './packing.ts';

/** A room on show. It is read only when its page of the shelf is. */
export interface Exhibit {
  key: string;
  /** Null if it cannot be read. */
  open: () => Made | null;
  /** In place of its picture words. */
  title?: (t: DreamsWords) => string;
  /** Another player, whose room it is. */
  maker?: { name: string; picture: string | undefined };
  /** The player's own, as it is saved. */
  stored?: StoredRoom;
}

export function exhibitOf(stored: StoredRoom): Exhibit {
  return { key: idOf(stored), open: () => unpack(stored) };
}

function once(read: () => Opened): Exhibit['open'] {
  let made: Made | null | undefined;
  return () => {
    if (made !== undefined) return made;
    const { plan } = read();
    return (made = plan && { plan, finish: null });
  };
}

export const EXAMPLE_EXHIBITS: Exhibit[] = EXAMPLES.map(([key, text]) => ({
  key,
  open: once(() => fromText(text, randomName())),
}));

/** A section is finished at the next one's lamp, and the last with whatever its room is played for. */
function hasFinished(dream: Progress, id: RoomId, { sections, markers }: Room, index: number): boolean {
  const [section, next] = sections.slice(index);
  if (next) return hasReached(dream, id, next);
  if (markers.some(({ kind }) => kind === 'lunafur')) return dream.isFinished;
  if (!section || !hasReached(dream, id, section)) return false;
  return hasKey(dream, id) || hasWon(dream, id, section) || dream.friends.includes(id);
}

/** The sections of the game that any of these dreams has finished. */
export function sectionExhibits(dreams: readonly Progress[]): Exhibit[] {
  if (dreams.length === 0) return [];
  return Object.entries(readRooms()).flatMap(([id, room]) =>
    room.sections.flatMap((section, index) =>
      dreams.some((dream) => hasFinished(dream, id, room, index))
        ? {
            key: `${id}/${section.id}`,
            title: (t: DreamsWords) => sectionName(t, id, section.id, index),
            open: once(() => fromSection(textOf(id), index, randomName())),
          }
        : [],
    ),
  );
}
