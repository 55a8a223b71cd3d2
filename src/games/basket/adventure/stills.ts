import type { Painter } from '../../../runtime/canvas/painter.ts';
import type { Pictures } from '../../../runtime/canvas/pictures.ts';
import { NO_INPUT, TICK_SECONDS } from '../../../sim/game.ts';
import { stepStop } from './rules/step.ts';
import { stageStop, type StopSetting } from './staging.ts';

/** One frame of a stop, in the wide field. */
export interface Still {
  pictures: Pictures;
  draw: (painter: Painter) => void;
}

export type Sitting = Omit<StopSetting, 'shape'>;

/** The stop itself, left alone until its twist is in sight. It is played gently, so the baskets last that long. */
export async function twistOf(sitting: Sitting): Promise<Still> {
  const seats = sitting.seats.map(() => ({ isGentle: true }));
  const { plan, state, stage, view, pictures } = await stageStop({ ...sitting, shape: 'wide', seats });
  // The guiding hand would ask for a tap on the picture.
  for (const basket of state.baskets) basket.handling = { ...basket.handling, isGuided: false };
  const inputs = seats.map(() => NO_INPUT);
  let now = 0;
  while (state.clock < sitting.station.twistAt && !state.isOver) {
    const events = stepStop(plan, state, inputs);
    now += TICK_SECONDS;
    view.update(events, now);
    stage.update?.(events, now);
  }
  return {
    pictures,
    draw(painter) {
      painter.aim(view.projection(painter.context.canvas));
      view.draw(painter, { blend: 1, isMotionReduced: false }, now);
    },
  };
}

/** Its backdrop alone. */
export async function sceneOf(sitting: Sitting): Promise<Still> {
  const { state, stage, view, pictures } = await stageStop({ ...sitting, shape: 'wide' });
  const { side, top } = state.field.margin;
  return {
    pictures,
    draw(painter) {
      painter.aim(view.projection(painter.context.canvas));
      painter.backdrop(stage.backdrop, -side, -top);
    },
  };
}
