import { ease } from '../../../../../sim/math.ts';
import { CACKLE } from '../../../audio/calls.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { FINALE, PARTS } from '../kit/act.ts';
import { conjured, createCues, soundsAt } from '../kit/cues.ts';
import { collageOf, picturesOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Stage } from '../land.ts';
import { NIGHT } from './art/index.ts';
import { SWOOP, SWOOPER } from './bats.ts';
import { PEEPS } from './brew.ts';
import type { DarkScript } from './dark.ts';
import { drawBasketLights, drawLamp } from './lights.ts';
import { createShow, SHOW_PICTURES } from './show.ts';
import { PLOP, WITCH_SOUNDS } from './sounds.ts';
import { STOPS } from './stops.ts';
import { drawAim, drawBat, drawInLight } from './things.ts';
import { BREW_TUNE } from './tune.ts';
import { DAWN, VISTAS } from './vistas.ts';

const PART_WORDS = ['witchRides', 'witchHides', 'witchBrews'] as const;
const DAWN_SECONDS = 1.8;

function createStage(plan: Plan<DarkScript>, state: AdventureState): Stage {
  const { stop, shape, script } = plan;
  const { lamps, reach, light, drops, act } = script;
  const { margin } = state.field;
  const vista = VISTAS[stop.id];
  if (!vista) throw new Error(`Witch Land has no vista for ${stop.id}.`);
  const show = act && createShow(plan, state, act);
  const dawn = collageOf(DAWN, shape);
  const daylightAt = (seconds: number) => (show ? ease(seconds, FINALE, FINALE + DAWN_SECONDS) : 0);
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
    ...soundsAt(act?.throws ?? [], PLOP),
    ...soundsAt(act ? PEEPS.map(({ at }) => at) : [], WITCH_SOUNDS.peep),
    ...soundsAt(act ? [0.8, PARTS[1].at, PARTS[2].at, FINALE + 2.4] : [], CACKLE.sound),
    ...soundsAt(act ? [FINALE] : [], WITCH_SOUNDS.dawn),
  ]);

  return {
    ...sceneryOf(vista, shape),
    pictures: [...picturesOf(vista), ...Object.values(NIGHT), ...(show ? SHOW_PICTURES : [])],
    spot: NIGHT.wispBeam,
    tune: show && BREW_TUNE,
    noticeFor(event) {
      if (event.type === 'setOut' && event.flier.look === SWOOPER) return 'bat';
      return show && event.type === 'spellBegan' ? PART_WORDS[event.spell] : undefined;
    },

    update(events, now) {
      show?.update(events, now);
      return soundsDue();
    },

    far(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      if (show && seconds > PARTS[2].at) painter.prepare(dawn);
      if (daylightAt(seconds) > 0) painter.backdrop(dawn, -margin.side, -margin.top, daylightAt(seconds));
    },

    behind(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      drawBasketLights(painter, moment, reach, 0.75 * (1 - daylightAt(seconds)));
      for (const lamp of lamps) drawLamp(painter, moment, lamp, seconds);
      show?.draw(painter, moment);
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

export const open = landOf(STOPS, createStage);
