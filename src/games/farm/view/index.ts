import { frameField } from '../../../runtime/canvas/framing.ts';
import { createLife } from '../../../runtime/canvas/life.ts';
import type { Size } from '../../../runtime/canvas/painter.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import { createRecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { View } from '../../../runtime/run.ts';
import { shapeFor } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { FarmEvent } from '../rules/events.ts';
import { gardenRulesOf } from '../rules/modes.ts';
import type { FarmState } from '../rules/state.ts';
import { createActor, direct } from './actor.ts';
import { particlesOf, tossesOf, type Setting } from './effects.ts';
import { drawFarmer } from './farmer.ts';
import { drawFinale } from './finale.ts';
import { GARDEN_FIELDS, placeOf, standAt } from './layout.ts';
import type { Moment } from './moment.ts';
import { drawEarnings, drawPlot, drawThirst } from './plots.ts';
import { drawRain, drawScenery } from './scenery.ts';
import { catchUp, createShownPlot, type ShownPlot } from './shown-plot.ts';
import { drawDigging, drawVisitor } from './signs.ts';
import { drawSpotlight } from './spotlight.ts';

/** Upright, the outer plots are furthest away. */
const BACK_TO_FRONT = [0, 4, 1, 3, 2];
/** The counter's distance from the top of the canvas, near enough at any size. */
const COUNTER_Y = { wide: 34, tall: 100 };
const FOOTFALLS_PER_PLOT = 2;

const projectionFor = (size: Size) => frameField(GARDEN_FIELDS[shapeFor(size)], size);

export function createView(state: FarmState): View<FarmEvent> {
  const actor = createActor(state.garden.farmer);
  const particles = createParticles();
  const recent = createRecentEvents<FarmEvent>();
  const life = createLife();
  const hasNumbers = gardenRulesOf(state).toldIn === 'numbers';
  const tosses = createParticles();
  const plots = BACK_TO_FRONT.map((plot) => createShownPlot(plot, state.garden.plots[plot]));
  const setting: Setting = { state, shape: 'wide', counter: { x: 0, y: 0 }, actor };
  let { phase } = state;
  let phaseBeganAt = 0;

  return {
    projection: projectionFor,
    tap: life.tap,

    update(events, now) {
      direct(actor, state.garden.farmer, events, setting.shape, now);
      if (state.phase !== phase) phaseBeganAt = now;
      phase = state.phase;
      recent.note(events, now);
      particles.sweep(now);
      tosses.sweep(now);
      for (const event of events) {
        particles.add(particlesOf(event, setting), now);
        tosses.add(tossesOf(event, setting), now);
      }
      for (const shown of plots) catchUp(shown, state.garden.plots[shown.plot] ?? null, events, now);
    },

    draw(painter, { blend, isMotionReduced }, time) {
      const shape = shapeFor(painter.context.canvas);
      const { y: top, scale } = projectionFor(painter.context.canvas);
      // The next tick's particles set out for where the counter is seen to be.
      Object.assign(setting, {
        shape,
        counter: { x: GARDEN_FIELDS[shape].width / 2, y: COUNTER_Y[shape] - top / scale },
      });
      const moment: Moment = {
        state,
        shape,
        time,
        waveSeconds: state.garden.ticks * TICK_SECONDS,
        recent,
        isMotionReduced,
      };
      life.begin(time, isMotionReduced);
      drawScenery(painter, moment, life);
      if (phase !== 'growing') {
        drawFinale(painter, moment, phaseBeganAt);
        return;
      }

      const { was, is, facing, walking, doing, beganAt } = actor;
      const place = lerp(was, is, blend);
      const { x, y } = standAt(shape, place);
      const steps = place * FOOTFALLS_PER_PLOT;
      const since = Math.max(time - beganAt, 0);
      const isBehind = ({ plot }: ShownPlot) => placeOf(shape, plot).plot.y < y;

      for (const shown of plots) drawSpotlight(painter, moment, shown);
      for (const shown of plots) if (isBehind(shown)) drawPlot(painter, moment, shown);
      drawFarmer(painter, { x, y, facing, walking, steps, doing, since, time, isMotionReduced });
      for (const shown of plots) if (!isBehind(shown)) drawPlot(painter, moment, shown);
      drawRain(painter, moment);
      tosses.draw(painter, time);
      if (!isMotionReduced) particles.draw(painter, time);
      for (const shown of plots) {
        if (hasNumbers) drawEarnings(painter, moment, shown);
        drawThirst(painter, moment, shown);
      }
      drawVisitor(painter, moment);
      drawDigging(painter, moment);
    },
  };
}
