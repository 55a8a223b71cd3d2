import type { Painter } from '../../../runtime/canvas/painter.ts';
import { MEDAL_PICTURES } from '../art/races/index.ts';
import { doorsIn, floorOf, type RoomId } from '../rules/room/room.ts';
import type { Moment } from './moment.ts';
import { isInView } from './puppet.ts';
import { sway } from './things/motion.ts';

/** Each door wears the best medal won behind it, on the side away from its key. */
export function drawDoorMedals(painter: Painter, moment: Moment, medalsOf: (room: RoomId) => number): void {
  for (const door of doorsIn(moment.state.level.room)) {
    const picture = isInView(moment, door) && MEDAL_PICTURES[medalsOf(door.leadsTo) - 1];
    if (!picture) continue;
    const { x, y } = floorOf(door);
    painter.sprite(picture, x - 38, y - 90, { size: 0.56, pivot: 0, angle: sway(moment, 2.8, x) * 0.09 });
  }
}
