import type { Painter } from '../../../runtime/canvas/painter.ts';
import { PLACES } from '../art/places/index.ts';
import type { Level } from '../rules/state.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawLunafur } from './lunafur.ts';
import type { Moment } from './moment.ts';
import { drawTerrain } from './terrain.ts';

/** No chore starts once a frame has spent this long on them. */
const BUDGET_MS = 8;
/** However slow the device, the player is kept in the dark no longer than this. */
const LONGEST_WAIT_SECONDS = 0.4;
const TERRAIN_SLICES = 8;

type Chore = (painter: Painter, moment: Moment) => void;

/** Each draws a little more of the room than the one before, which rasterises that much more. */
function choresOf({ id, boss }: Level): Chore[] {
  const layers = Array.from(
    { length: PLACES[id].backdrop.layers.length + 1 },
    (_, count): Chore =>
      (painter, moment) =>
        drawBackdrop(painter, moment, count),
  );
  const slices = Array.from({ length: TERRAIN_SLICES }, (_, slice): Chore => (painter, moment) => {
    const { left, right } = moment.view;
    const view = { ...moment.view, right: left + ((right - left) * (slice + 1)) / TERRAIN_SLICES };
    drawTerrain(painter, { ...moment, view });
  });
  return [...layers, ...slices, (painter, moment) => boss && drawLunafur(painter, moment, boss)];
}

/** Rasterising a whole room would stall one frame, so it is spread over a few while the iris is shut. */
export function createArrival() {
  let level: Level | undefined;
  let chores: Chore[] = [];
  let waited = 0;

  return {
    /** Returns whether this frame went on preparing, and so has nothing to show. */
    prepare(painter: Painter, moment: Moment): boolean {
      const seconds = moment.since('roomEntered');
      if (seconds > LONGEST_WAIT_SECONDS) return false;
      if (level !== moment.state.level) {
        level = moment.state.level;
        chores = choresOf(level);
      }
      if (chores.length === 0) return false;
      const deadline = performance.now() + BUDGET_MS;
      while (chores.length > 0 && performance.now() < deadline) chores.shift()?.(painter, moment);
      waited = seconds;
      return true;
    },
    /** Seconds since the room was ready to be seen. */
    since: (moment: Moment) => moment.since('roomEntered') - waited,
  };
}
