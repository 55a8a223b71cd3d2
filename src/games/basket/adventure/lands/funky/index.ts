import { FUNKY_TUNE } from '../../../audio/tunes/funky.ts';
import type { Moment } from '../../../view/moment.ts';
import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { createCues, soundsAt } from '../kit/cues.ts';
import { picturesOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Stage } from '../land.ts';
import { starring, type DrawStar } from '../show/index.ts';
import { ALL_CHANGE, createBand, NO_TUNE } from './band.ts';
import { BEAT } from './beat.ts';
import { drawFloor, FLOOR_PICTURES } from './dance-floor.ts';
import { DJ } from './dj.ts';
import { WARNING_BEATS } from './floor.ts';
import type { FunkyScript } from './moves.ts';
import { drawCountdown, drawDancing, drawStave } from './stave.ts';
import { STOPS } from './stops.ts';
import { MIX_TUNE } from './tune.ts';
import { hallAtMidnight, VISTAS } from './vistas.ts';

function createStage(plan: Plan<FunkyScript>, state: AdventureState, drawStar: DrawStar): Stage {
  const { shape, script, stop, level, errand } = plan;
  const vista = VISTAS[stop.id];
  const scenery = vista ? { ...sceneryOf(vista, shape), pictures: picturesOf(vista) } : hallAtMidnight(shape);
  const secondsAt = (moment: Moment) => Math.max(clockOf(plan, state, moment), 0);
  const band = createBand(script.act ? MIX_TUNE : FUNKY_TUNE, level.pace);
  const notices = script.floor.map(({ at }) => at - WARNING_BEATS * BEAT);
  const warnings = createCues(state, soundsAt(notices, ALL_CHANGE));

  return {
    ...scenery,
    pictures: [...scenery.pictures, ...FLOOR_PICTURES],
    tune: NO_TUNE,
    far(painter, moment) {
      drawStave(painter, moment, { field: state.field, shape }, secondsAt(moment));
      drawStar(painter, moment);
    },
    behind(painter, moment) {
      const seconds = secondsAt(moment);
      drawFloor(painter, moment, script.floor, seconds, level.footing / level.pace);
      for (const flier of state.things) {
        const drop = script.drops[flier.drop ?? -1];
        const isWanted = flier.kind === 'power' || (flier.kind === 'treat' && errand.wants(state, flier));
        if (drop?.hangs) drawCountdown(painter, moment, flier, drop, seconds, isWanted);
      }
    },
    drawFlier(painter, moment, flier) {
      const isDancing = flier.drop !== null && flier.kind !== 'power' && flier.y < state.field.rimY;
      if (isDancing) drawDancing(painter, moment, flier, secondsAt(moment));
      return isDancing;
    },
    update: () => [...band(state.clock), ...warnings()],
  };
}

export const open = landOf(STOPS, starring<FunkyScript>(DJ, createStage));
