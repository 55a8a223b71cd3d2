import { distance } from '../../../../sim/box.ts';
import type { Point } from '../../../../sim/game.ts';
import type { DreamState } from '../../rules/state.ts';
import { BODY } from '../../rules/tuning.ts';

/** Where the last try went. */
export interface Trail {
  steps: (Point & { seat: number; isInAir: boolean })[];
  clouds: (Point & { id: number })[];
  /** Where the first player was when it ended. */
  end: Point | null;
}

/** Units from one step to the next. */
const STRIDE = 17;
/** Older ones are forgotten, or a long try would hide the room. */
const MOST = { steps: 700, clouds: 20 };

export const createTrail = (): Trail => ({ steps: [], clouds: [], end: null });

/** Call after each tick. */
export function extendTrail(trail: Trail, { players, level, passage }: DreamState): void {
  if (passage) return;
  const { steps, clouds } = trail;
  for (const { x, y, seat, footing, bubble } of players) {
    const step = { x, y: y - BODY.height / 3, seat, isInAir: !footing };
    const last = steps.findLast((each) => each.seat === seat);
    if (!bubble && (!last || distance(last, step) >= STRIDE)) steps.push(step);
  }
  for (const { x, y, id } of level.clouds) if (id > (clouds.at(-1)?.id ?? -1)) clouds.push({ x, y, id });
  steps.splice(0, steps.length - MOST.steps);
  clouds.splice(0, clouds.length - MOST.clouds);
  trail.end = { x: players[0].x, y: players[0].y };
}
