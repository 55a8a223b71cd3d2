import type { Painter } from '../../../runtime/canvas/painter.ts';
import { times } from '../../../sim/lists.ts';
import { lerp } from '../../../sim/math.ts';
import type { Level } from '../rules/state.ts';
import { backdropChores, type Skies } from './backdrop.ts';
import { bearingOf } from './lunafur/bearing.ts';
import { drawDarkness } from './lunafur/figure.ts';
import { drawLunafur } from './lunafur/index.ts';
import { drawMoon } from './lunafur/moon.ts';
import { drawMarkers } from './markers.ts';
import type { Moment } from './moment.ts';
import { drawTerrain } from './terrain.ts';

/** No chore starts once a frame has spent this long on them. */
const BUDGET_MS = 12;
/** However slow the device, the player is kept in the dark no longer than this. */
const LONGEST_WAIT_SECONDS = 0.4;
const TERRAIN_SLICES = 8;

/** Drawing a thing once is what rasterises it. */
function choresOf(painter: Painter, moment: Moment, skies: Skies): (() => void)[] {
  const { view, state } = moment;
  const { boss } = state.level;
  const slices = times(TERRAIN_SLICES, (slice) => () => {
    const right = lerp(view.left, view.right, (slice + 1) / TERRAIN_SLICES);
    drawTerrain(painter, { ...moment, view: { ...view, right } });
  });
  const chores = [...backdropChores(painter, moment, skies), ...slices, () => drawMarkers(painter, moment)];
  if (!boss) return chores;
  return [
    ...chores,
    () => drawMoon(painter, moment, boss, bearingOf(moment, boss)),
    () => drawDarkness(painter, bearingOf(moment, boss)),
    () => drawLunafur(painter, moment, boss),
  ];
}

/** Rasterising a whole room would stall one frame, so it is spread over a few while the iris is shut. */
export function createArrival(skies: Skies) {
  let level: Level | undefined;
  let chores: (() => void)[] = [];
  let waited = 0;

  return {
    /** Returns whether this frame went on preparing, and so has nothing to show. */
    prepare(painter: Painter, moment: Moment): boolean {
      const seconds = moment.since('roomEntered');
      if (seconds > LONGEST_WAIT_SECONDS) return false;
      if (level !== moment.state.level) {
        level = moment.state.level;
        painter.forget();
        chores = choresOf(painter, moment, skies);
      }
      if (chores.length === 0) return false;
      const deadline = performance.now() + BUDGET_MS;
      while (chores.length > 0 && performance.now() < deadline) chores.shift()?.();
      waited = seconds;
      return true;
    },
    /** Seconds since the room was ready to be seen. */
    since: (moment: Moment) => moment.since('roomEntered') - waited,
  };
}
