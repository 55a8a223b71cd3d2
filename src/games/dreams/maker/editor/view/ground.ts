import type { Mural, Painter } from '../../../../../runtime/canvas/painter.ts';
import { boxAround } from '../../../../../sim/box.ts';
import type { Room } from '../../../rules/room/room.ts';
import { TILE } from '../../../rules/tuning.ts';
import { muralOf } from '../../../view/terrain.ts';
import type { Cell } from '../../plan/plan.ts';
import { middleOf } from '../camera.ts';

/** A tile's edges and trim reach its neighbours. Its shade, and the joints of pillows and books, reach further. */
const REACH = { now: 2.6 * TILE, soon: { width: 15 * TILE, height: 11 * TILE } };
/** Any more at once, as when a long stroke is undone, and they take turns. */
const MOST_NOW = 40;

/** The game's own terrain, in one mural that outlasts each edit, so that only what is near a change is painted again. */
export function createGround(first: Room) {
  let room = first;
  const mural: Mural = {
    extentIn: (area) => muralOf(room).extentIn(area),
    paint: (painter, area) => muralOf(room).paint(painter, area),
  };

  return {
    mural,
    update(painter: Painter, next: Room, changed: readonly Cell[]): void {
      room = next;
      for (const place of changed.map(middleOf)) {
        painter.retouch(mural, boxAround(place, REACH.soon.width, REACH.soon.height), 'soon');
        if (changed.length <= MOST_NOW) painter.retouch(mural, boxAround(place, REACH.now), 'now');
      }
    },
  };
}
