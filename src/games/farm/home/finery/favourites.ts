import type { Size } from '../../../../runtime/canvas/painter.ts';
import type { FieldShape } from '../../../../sim/field.ts';
import type { Point } from '../../../../sim/game.ts';
import type { Decoration } from '../rules/goods.ts';
import { SIZES } from '../rules/sizes.ts';

/** Where a favourite's foot goes, in field units, and the room that it has there. */
type Nook = Point & Size;

/** The best comes first. All are scenery, behind the beds or beside them, and between the flowers' heads. */
export const NOOKS: Record<FieldShape, readonly Nook[]> = {
  wide: [
    { x: 558, y: 366, width: 108, height: 84 },
    { x: 232, y: 362, width: 104, height: 104 },
    // The farmer starts a wave in front of this one.
    { x: 397, y: 356, width: 112, height: 124 },
  ],
  tall: [
    { x: 106, y: 614, width: 104, height: 90 },
    { x: 300, y: 278, width: 92, height: 112 },
    { x: 200, y: 280, width: 92, height: 104 },
  ],
};

/** The yard is further off than the home garden, so even a small thing is not shown at its full size. */
const LARGEST = 0.85;

/** Each decoration at its nook, shrunk to fit. The tallest get the nooks with the most headroom. */
export function arrange(favourites: readonly Decoration[], shape: FieldShape) {
  const nooks = NOOKS[shape].slice(0, favourites.length).sort((a, b) => b.height - a.height);
  const tallestFirst = [...favourites].sort((a, b) => SIZES[b].height - SIZES[a].height);
  return nooks.flatMap(({ x, y, ...room }, index) => {
    const decoration = tallestFirst[index];
    if (!decoration) return [];
    const { width, height } = SIZES[decoration];
    const size = Math.min(room.width / width, room.height / height, LARGEST);
    return [{ decoration, x, y, size, height: height * size }];
  });
}
