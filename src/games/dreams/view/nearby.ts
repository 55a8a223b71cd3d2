import { encloses, inset, type Box } from '../../../sim/box.ts';
import type { Room } from '../rules/room/room.ts';
import { TILE } from '../rules/tuning.ts';
import type { Moment } from './moment.ts';

/** How far the view may move before the room is searched again. */
const SLACK = 4 * TILE;

/**
 * Remembers what `find` found in and around the view, so that most frames search nothing, however long
 * the room. It suits what never moves, and finds a little more than can be seen.
 */
export function nearby<Found>(find: (room: Room, area: Box) => Found): (moment: Moment) => Found {
  const searches = new WeakMap<Room, { area: Box; found: Found }>();
  return ({ state, view }) => {
    const { room } = state.level;
    const last = searches.get(room);
    if (last && encloses(last.area, view)) return last.found;
    const area = inset(view, -SLACK);
    const found = find(room, area);
    searches.set(room, { area, found });
    return found;
  };
}

/** Whether a box comes within `reach` of the view. */
export function isNear({ view }: Moment, box: Box, reach: number): boolean {
  return (
    box.right > view.left - reach &&
    box.left < view.right + reach &&
    box.bottom > view.top - reach &&
    box.top < view.bottom + reach
  );
}
