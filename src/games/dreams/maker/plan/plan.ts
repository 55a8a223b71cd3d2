import type { Look, SignHint, TuneName } from '../../rules/room/room.ts';
import type { PlanName } from './names.ts';

// A plan is a room in the making. It is plain data that is never changed in place, so undoing is keeping the last one.

/** One section. Its symbols are those of docs/rooms.md, and the way out is `E`. */
export interface Page {
  rows: readonly string[];
  /** One for each `?`, row by row from the top. */
  signs: readonly SignHint[];
}

/** It has one `C` on each page and one `E` in all. Anything else may lack what it needs, and is then left out of play. */
export interface Plan {
  name: PlanName;
  look: Look;
  tune: TuneName;
  join: 'across' | 'upward';
  /** In the order of play. Across, they are equally tall; upward, equally wide. */
  pages: readonly [Page, ...Page[]];
}

/** A tile of the whole room, from its top left corner. */
export interface Cell {
  column: number;
  row: number;
}
