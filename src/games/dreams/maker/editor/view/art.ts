import { loadPictures } from '../../../../../runtime/canvas/pictures.ts';
import { loadRooms } from '../../../room-loader.ts';
import { extrasOf } from '../../../room-needs.ts';
import type { DreamState } from '../../../rules/state.ts';
import handle from '../art/handle.svg';
import mitten from '../art/mitten.svg';
import rubber from '../art/rubber.svg';
import thought from '../art/thought.svg';
import { WISH_PICTURES } from '../needs.ts';
import { PIECES } from '../palette.ts';

export const TOOL_PICTURES = { rubber, hand: mitten };
export const MARKS = { handle, thought };

const OWN = [handle, thought, rubber, mitten, ...WISH_PICTURES, ...PIECES.map(({ picture }) => picture)];

/** Fetches what a room comes to need as it is made: another look, or the things for two. */
export function createArt(onError: (error: unknown) => void) {
  const pictures = new Map<string, HTMLImageElement>();
  const arrived = new Set<unknown>();
  let isLoading = false;

  async function load(state: DreamState, parts: unknown[]): Promise<void> {
    const [room, own] = await Promise.all([loadRooms(state), loadPictures(OWN)]);
    for (const [address, image] of [...room.pictures, ...own]) pictures.set(address, image);
    for (const part of parts) arrived.add(part);
    isLoading = false;
  }

  return {
    pictures,
    /** If it has not, it sends for them. */
    hasAllFor(state: DreamState): boolean {
      const parts = [state.level.room.look, ...extrasOf(state.level.room)];
      if (parts.every((part) => arrived.has(part))) return true;
      if (!isLoading) load(state, parts).catch(onError);
      isLoading = true;
      return false;
    },
  };
}
