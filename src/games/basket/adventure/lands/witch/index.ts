import { ease } from '../../../../../sim/math.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { conjured, createCues, soundsAt } from '../kit/cues.ts';
import { collageOf, picturesOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Stage } from '../land.ts';
import { FINALE, PARTS } from '../show/act.ts';
import { starring, type DrawStar } from '../show/index.ts';
import { NIGHT } from './art/index.ts';
import { SWOOP, SWOOPER } from './bats.ts';
import { PEEPS } from './brew.ts';
import type { DarkScript } from './dark.ts';
import { drawBasketLights, drawLamp } from './lights.ts';
import { WITCH_SOUNDS } from './sounds.ts';
import { WITCH } from './star.ts';
import { STOPS } from './stops.ts';
import { drawAim, drawBat, drawInLight } from './things.ts';
import { DAWN, VISTAS } from './vistas.ts';

const DAWN_SECONDS = 1.8;

function createStage(plan: Plan<DarkScript>, state: AdventureState, drawStar: DrawStar): Stage {
  const { stop, shape, script } = plan;
  const { lamps, reach, light, drops, act } = script;
  const { margin } = state.field;
  const vista = VISTAS[stop.id];
  if (!vista) throw new Error(`Witch Land has no vista for ${stop.id}.`);
  const dawn = collageOf(DAWN, shape);
  const daylightAt = (seconds: number) => (act ? ease(seconds, FINALE, FINALE + DAWN_SECONDS) : 0);
  const swoops = drops.filter(({ look }) => look === SWOOPER);
  const soundsDue = createCues(state, [
    ...soundsAt(
      swoops.map(({ at }) => at + SWOOP.perched / 2),
      WITCH_SOUNDS.squeak,
    ),
    ...soundsAt(
      swoops.map(({ at }) => at + SWOOP.dives),
      WITCH_SOUNDS.dive,
    ),
    ...soundsAt(
      lamps.filter(({ kind }) => kind === 'lantern').map(({ until }) => until - 0.2),
      WITCH_SOUNDS.snuff,
    ),
    ...soundsAt(act ? PEEPS.map(({ at }) => at) : [], WITCH_SOUNDS.peep),
    ...soundsAt(act ? [FINALE] : [], WITCH_SOUNDS.dawn),
  ]);

  return {
    ...sceneryOf(vista, shape),
    pictures: [...picturesOf(vista), ...Object.values(NIGHT)],
    spot: NIGHT.wispBeam,
    noticeFor: (event) => (event.type === 'setOut' && event.flier.look === SWOOPER ? 'bat' : undefined),
    update: soundsDue,

    far(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      if (act && seconds > PARTS[2].at) painter.prepare(dawn);
      if (daylightAt(seconds) > 0) painter.backdrop(dawn, -margin.side, -margin.top, daylightAt(seconds));
    },

    behind(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      drawBasketLights(painter, moment, reach, 0.75 * (1 - daylightAt(seconds)));
      for (const lamp of lamps) drawLamp(painter, moment, lamp, seconds);
      drawStar(painter, moment);
      for (const flier of state.things)
        if (flier.look === SWOOPER) drawAim(painter, moment, flier, seconds - flier.setOutAt);
    },

    drawFlier(painter, moment, flier) {
      const seconds = clockOf(plan, state, moment);
      if (flier.look === SWOOPER) drawBat(painter, moment, flier, seconds - flier.setOutAt);
      else
        conjured(painter, moment, flier, seconds, () =>
          drawInLight(painter, moment, flier, light(seconds, flier, state.baskets)),
        );
      return true;
    },
  };
}

export const open = landOf(STOPS, starring<DarkScript>(WITCH, createStage));
