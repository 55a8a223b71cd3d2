import type { Mural, Painter, Projection, Size } from '../../../../../runtime/canvas/painter.ts';
import { times } from '../../../../../sim/lists.ts';
import { lerp } from '../../../../../sim/math.ts';
import { backdropChores, type Skies } from '../../../view/backdrop.ts';
import type { Moment } from '../../../view/moment.ts';
import { createStandIn } from './stand-in.ts';

/** No chore starts once a frame has spent this long on them. */
const BUDGET_MS = 10;
const TERRAIN_SLICES = 12;
/** A pinch is over, and its scale worth rasterising, once it has kept still for this long. */
const SETTLE_SECONDS = 0.12;

type Chore = (painter: Painter, moment: Moment) => void;

interface Parts {
  skies: Skies;
  mural: Mural;
  /** Drawing a thing once is what rasterises it. */
  things: readonly Chore[];
}

/** Rasterises a new scale, look or size of room over several frames, and shows a stand-in until that is done. */
export function createReadiness({ skies, mural, things }: Parts) {
  const standIn = createStandIn();
  /** What the bitmaps are of, and what is left to do before they are all there. */
  let bitmaps = { of: '', scale: 1, chores: [] as Chore[] };
  let zoom = { scale: 0, since: -Infinity };
  /** How the last frame was drawn, unless it was a stand-in. */
  let last: (Projection & Size) | null = null;

  function choresFor(painter: Painter, moment: Moment): Chore[] {
    const slices = times<Chore>(TERRAIN_SLICES, (slice) => (_, { view }) => {
      painter.mural(mural, { ...view, right: lerp(view.left, view.right, (slice + 1) / TERRAIN_SLICES) });
    });
    return [...backdropChores(painter, moment, skies), ...slices, ...things];
  }

  function catchUp(painter: Painter, moment: Moment, projection: Projection, of: string): void {
    painter.aim(projection);
    if (of !== bitmaps.of) {
      painter.forget();
      bitmaps = { of, scale: projection.scale, chores: choresFor(painter, moment) };
    }
    const deadline = performance.now() + BUDGET_MS;
    while (bitmaps.chores.length > 0 && performance.now() < deadline)
      bitmaps.chores.shift()?.(painter, moment);
  }

  return {
    /** A painter drops its bitmaps at any other scale. */
    scale: () => bitmaps.scale,

    /** Returns whether the room can be drawn. If not, it has drawn the frame itself. */
    prepare(painter: Painter, moment: Moment, projection: Projection, hasArt: boolean): boolean {
      const { canvas } = painter.context;
      const { width, height } = canvas;
      const { room } = moment.state.level;
      const { scale } = projection;
      const of = [room.look, room.columns, room.rows, scale, width, height].join();
      if (scale !== zoom.scale) zoom = { scale, since: zoom.scale ? moment.time : -Infinity };

      // A canvas that has been resized has no picture left to stand in, and one slow frame is better than a flash.
      const isWiped = last !== null && (last.width !== width || last.height !== height);
      if (isWiped && hasArt) bitmaps = { of, scale, chores: [] };
      if (hasArt && of === bitmaps.of && bitmaps.chores.length === 0) {
        standIn.drop();
        last = { ...projection, width, height };
        return true;
      }

      if (last && !isWiped) standIn.keep(canvas, last);
      last = null;
      if (hasArt && moment.time - zoom.since >= SETTLE_SECONDS) catchUp(painter, moment, projection, of);
      standIn.draw(painter.context, projection, room, moment.view);
      return false;
    },
  };
}
