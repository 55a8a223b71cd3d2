import type { Plan } from '../../rules/plan.ts';
import type { AdventureState } from '../../rules/state.ts';
import { picturesOf, sceneryOf } from '../kit/vista.ts';
import { clockOf, landOf, type Stage } from '../land.ts';
import { starring, type DrawStar } from '../show/index.ts';
import { descentsIn, drawBouncing, drawMark, MARK_PICTURES, TOCK } from './bounces.ts';
import { MONKEY } from './monkey.ts';
import type { JungleScript } from './moves.ts';
import { STOPS } from './stops.ts';
import { templeAtNight } from './temple.ts';
import { drawVines, VINE_PICTURES } from './vines.ts';
import { vistasFor } from './vistas.ts';

function createStage(plan: Plan<JungleScript>, state: AdventureState, drawStar: DrawStar): Stage {
  const { shape, script, stop, errand } = plan;
  const { field } = state;
  const vista = vistasFor(shape)[stop.id];
  const scenery = vista ? { ...sceneryOf(vista, shape), pictures: picturesOf(vista) } : templeAtNight(shape);
  const descentsOf = descentsIn(field);
  let falling = new Set<number>();

  return {
    ...scenery,
    pictures: [...scenery.pictures, ...VINE_PICTURES, ...MARK_PICTURES],
    far: drawStar,
    behind(painter, moment) {
      const seconds = clockOf(plan, state, moment);
      drawVines(painter, script.drops, seconds);
      for (const flier of state.things) {
        const drop = script.drops[flier.drop ?? -1];
        const next = drop && descentsOf(drop).find(({ at }) => at > seconds);
        if (next && (flier.kind !== 'treat' || errand.wants(state, flier)))
          drawMark(painter, field, flier, next.x, next.at - seconds);
      }
    },
    drawFlier(painter, moment, flier) {
      const drop = script.drops[flier.drop ?? -1];
      const isBouncing = drop !== undefined && !drop.vine && flier.waited === 0;
      if (isBouncing) drawBouncing(painter, moment, flier);
      return isBouncing;
    },
    update() {
      const low = state.things.filter(({ x, y }) => y > field.rimY + 12 && x > 0 && x < field.width);
      const hasBounced = low.some(({ id, speed }) => speed < 0 && falling.has(id));
      falling = new Set(state.things.filter(({ speed }) => speed > 0).map(({ id }) => id));
      return hasBounced ? [TOCK] : [];
    },
  };
}

export const open = landOf(STOPS, starring<JungleScript>(MONKEY, createStage));
