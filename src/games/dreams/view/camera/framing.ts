import type { Size } from '../../../../runtime/canvas/painter.ts';
import type { Box } from '../../../../sim/box.ts';
import type { DreamState } from '../../rules/state.ts';
import { TILE } from '../../rules/tuning.ts';

/** The picture's size, and the part of it that the HUD, the hint and the thumbs never cover. */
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
 * How much has to be in sight at once. `play` holds a long crossing, a hook puzzle and all of `reachAround`, and
 * `boss` holds Lunafur from either wall. There is no zooming within a room, as each scale has to be rasterised.
 */
const FOR_ONE = {
  play: { width: 18 * TILE, height: 10.25 * TILE },
  boss: { width: 19 * TILE, height: 11.25 * TILE },
};
/** These also hold both players, as far apart as the rules let them be. */
const FOR_TWO = {
  play: { width: 20 * TILE, height: 11.75 * TILE },
  boss: { width: 24.5 * TILE, height: 12 * TILE },
};

export function framingFor({ width, height, clear }: Layout, { level, players }: DreamState): Framing {
  const spans = players.length > 1 ? FOR_TWO : FOR_ONE;
  const span = level.boss ? spans.boss : spans.play;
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
