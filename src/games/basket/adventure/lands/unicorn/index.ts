import { TICK_SECONDS } from '../../../../../sim/game.ts';
import { NEIGH, WHINNY } from '../../../audio/calls.ts';
import { drawThing } from '../../../view/things.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { FINALE, PARTS } from '../kit/act.ts';
import { conjured, createCues, soundsAt, type Cue } from '../kit/cues.ts';
import { FITS, picturesOf, pointOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Notice, type Stage } from '../land.ts';
import { WEATHER } from './art/index.ts';
import sails from './scenery/sails.svg';
import { createShow, SHOW_PICTURES } from './show.ts';
import { TWINKLE, UNICORN_SOUNDS } from './sounds.ts';
import { STOPS } from './stops.ts';
import { DANCE_TUNE } from './tune.ts';
import { MILL_HUBS, VISTAS } from './vistas.ts';
import { drawBlower, drawEddy, drawGust, drawWarning } from './weather.ts';
import { WARNING_SECONDS, windAt, type WindyScript } from './wind.ts';

const PART_WORDS = ['unicornGallops', 'unicornBlows', 'unicornSpins'] as const;

function createStage(plan: Plan<WindyScript>, state: AdventureState): Stage {
  const { stop, shape, script } = plan;
  const { gusts, eddies = [], act } = script;
  const { field } = state;
  const vista = VISTAS[stop.id];
  if (!vista) throw new Error(`Unicorn Land has no vista for ${stop.id}.`);
  const hub = MILL_HUBS[stop.id];
  const show = act && createShow(plan, state, act);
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
    ...soundsAt(act?.throws ?? [], TWINKLE),
    ...soundsAt(act ? [0.8, FINALE + 1] : [], NEIGH.sound),
    ...soundsAt(act ? [PARTS[1].at, PARTS[2].at, FINALE] : [], WHINNY.sound),
  ]);
  let sailAngle = 0;

  return {
    ...sceneryOf(vista, shape),
    pictures: [...picturesOf(vista), ...Object.values(WEATHER), sails, ...(show ? SHOW_PICTURES : [])],
    tune: show && DANCE_TUNE,
    noticeFor: (event) => (show && event.type === 'spellBegan' ? PART_WORDS[event.spell] : undefined),
    noticesDue: createCues(
      state,
      gusts.map(({ at, push }): Cue<Notice> => [at - WARNING_SECONDS, push < 0 ? 'windLeft' : 'windRight']),
    ),

    update(events, now) {
      sailAngle += (0.3 + (windAt(field, gusts, state.clock, field.rimY) / field.width) * 26) * TICK_SECONDS;
      show?.update(events, now);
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
      if (show) show.draw(painter, moment);
      else for (const gust of gusts) drawBlower(painter, moment, gust, seconds);
      for (const gust of gusts) drawWarning(painter, field, gust, seconds);
    },

    drawFlier(painter, moment, flier) {
      conjured(painter, moment, flier, clockOf(plan, state, moment), () => drawThing(painter, moment, flier));
      return true;
    },
  };
}

export const open = landOf(STOPS, createStage);
