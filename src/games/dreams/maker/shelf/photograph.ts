import { createPainter } from '../../../../runtime/canvas/create-painter.ts';
import { context2d } from '../../../../runtime/canvas/pictures.ts';
import { createSprites } from '../../../../runtime/canvas/sprites.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { loadRooms } from '../../room-loader.ts';
import { createTrial } from '../../rules/trial.ts';
import { createView } from '../../view/index.ts';
import { build } from '../plan/build.ts';
import type { Plan } from '../plan/plan.ts';

/** By then the iris has opened. */
const SECONDS_IN = 10;

/** The last photograph that was asked for. Each waits for the one before, so that no task draws two. */
let queue: Promise<unknown> = Promise.resolve();

/** Paints the start of a room as the game would, and keeps none of the bitmaps that it took. */
export function photograph(canvas: HTMLCanvasElement, plan: Plan, signal: AbortSignal): Promise<void> {
  async function take(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    const state = createTrial(build(plan).room, [{ isGentle: false }]);
    const { pictures } = await loadRooms(state);
    if (signal.aborted || canvas.width === 0) return;

    const { width, height } = canvas;
    const [view, sprites, context] = [createView(state), createSprites(pictures), context2d(canvas)];
    view.fit({ width, height, clear: { left: 0, top: 0, right: width, bottom: height } });
    view.update([], TICK_SECONDS);
    context.save();
    view.draw(createPainter(context, sprites), { blend: 1, isMotionReduced: true }, SECONDS_IN);
    context.restore();
    sprites.clear();
  }

  const taken = queue.then(take);
  queue = taken.catch(() => {});
  return taken;
}
