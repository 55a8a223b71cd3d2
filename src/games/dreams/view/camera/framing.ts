import type { Size } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import { cached } from '../../../../sim/cached.ts';
import type { Room } from '../../rules/room.ts';
import { TILE } from '../../rules/tuning.ts';

/** The picture's size, and the part of it that the HUD, the advice and the thumbs never cover. */
export interface Layout extends Size {
  clear: Box;
}

/** The same in units, with both boxes about the point that the camera looks at: the middle of `clear`. */
export interface Framing {
  whole: Box;
  clear: Box;
}

/** The whole picture shows at least this much from top to bottom, so that P.J. is no giant on a big screen. */
const LEAST_HEIGHT = 13.5 * TILE;

/**
 * How much of a room has to be in sight at once, which is more for Lunafur, long crossings and hook puzzles.
 * Each has space for `reachAround`. It holds for the whole room, as every new scale has to be rasterised.
 */
const spanOf = cached(({ markers }: Room): Size => {
  if (markers.some(({ kind }) => kind === 'lunafur')) return { width: 19 * TILE, height: 11.25 * TILE };
  const looksFar = markers.some(({ kind }) => kind === 'cloudPickup' || kind === 'hook');
  return { width: (looksFar ? 18 : 15.5) * TILE, height: 10.25 * TILE };
});

export function framingFor({ width, height, clear }: Layout, room: Room): Framing {
  const span = spanOf(room);
  // With one thumb at his back, he still sees over the other.
  const across = Math.min(clear.right, width - clear.left);
  const scale = Math.min(
    across / span.width,
    (clear.bottom - clear.top) / span.height,
    height / LEAST_HEIGHT,
  );
  const [x, y] = [(clear.left + clear.right) / 2, (clear.top + clear.bottom) / 2];
  const inUnits = ({ left, top, right, bottom }: Box) => ({
    left: (left - x) / scale,
    top: (top - y) / scale,
    right: (right - x) / scale,
    bottom: (bottom - y) / scale,
  });
  return { whole: inUnits({ left: 0, top: 0, right: width, bottom: height }), clear: inUnits(clear) };
}
