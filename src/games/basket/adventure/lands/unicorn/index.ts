import { TICK_SECONDS } from '../../../../../sim/game.ts';
import { drawThing } from '../../../view/things.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { conjured, createCues, soundsAt, type Cue } from '../kit/cues.ts';
import { FITS, picturesOf, pointOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Notice, type Stage } from '../land.ts';
import { starring, type DrawStar } from '../show/index.ts';
import { WEATHER } from './art/index.ts';
import sails from './scenery/sails.svg';
import { UNICORN_SOUNDS } from './sounds.ts';
import { UNICORN } from './star.ts';
import { STOPS } from './stops.ts';
import { MILL_HUBS, VISTAS } from './vistas.ts';
import { drawBlower, drawEddy, drawGust, drawWarning } from './weather.ts';
import { WARNING_SECONDS, windAt, type WindyScript } from './wind.ts';

function createStage(plan: Plan<WindyScript>, state: AdventureState, drawStar: DrawStar): Stage {
  const { stop, shape, script } = plan;
  const { gusts, eddies = [], act } = script;
  const { field } = state;
  const vista = VISTAS[stop.id];
  if (!vista) throw new Error(`Unicorn Land has no vista for ${stop.id}.`);
  const hub = MILL_HUBS[stop.id];
  const soundsDue = createCues(state, [
    ...soundsAt(
      gusts.map(({ at }) => at - WARNING_SECONDS),
      UNICORN_SOUNDS.breath,
    ),
    ...soundsAt(
      gusts.map(({ at }) => at),
      UNICORN_SOUNDS.gust,
    ),
    ...soundsAt(
      eddies.map(({ at }) => at),
      UNICORN_SOUNDS.eddy,
    ),
  ]);
  let sailAngle = 0;

  return {
    ...sceneryOf(vista, shape),
    pictures: [...picturesOf(vista), ...Object.values(WEATHER), sails],
    noticesDue: createCues(
      state,
      gusts.map(({ at, push }): Cue<Notice> => [at - WARNING_SECONDS, push < 0 ? 'windLeft' : 'windRight']),
    ),

    update() {
      sailAngle += (0.3 + (windAt(field, gusts, state.clock, field.rimY) / field.width) * 26) * TICK_SECONDS;
      return soundsDue();
    },

    far(painter, { isMotionReduced }) {
      if (!hub) return;
      const { x, y } = pointOf(shape, 'land', hub);
      painter.sprite(sails, x, y, { size: FITS[shape].size, angle: isMotionReduced ? 0 : sailAngle });
    },

    behind(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      for (const eddy of eddies) drawEddy(painter, moment, eddy, seconds);
      for (const gust of gusts) drawGust(painter, moment, gust, seconds);
      // In her own stop, the unicorn makes the wind.
      if (act) drawStar(painter, moment);
      else for (const gust of gusts) drawBlower(painter, moment, gust, seconds);
      for (const gust of gusts) drawWarning(painter, field, gust, seconds);
    },

    drawFlier(painter, moment, flier) {
      conjured(painter, moment, flier, clockOf(plan, state, moment), () => drawThing(painter, moment, flier));
      return true;
    },
  };
}

export const open = landOf(STOPS, starring(UNICORN, createStage));
