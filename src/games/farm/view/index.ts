import { frameField } from '../../../runtime/canvas/framing.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import type { View } from '../../../shell/run.ts';
import { shapeFor } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmState } from '../rules/state.ts';
import { createActor, direct } from './actor.ts';
import { particlesOf, tossesOf, type Setting } from './effects.ts';
import { drawFarmer } from './farmer.ts';
import { drawFinale } from './finale.ts';
import { GARDEN_FIELDS, placeOf, standAt } from './layout.ts';
import { catchUp, createMemory, remember, type PlotMemory } from './memory.ts';
import type { Moment } from './moment.ts';
import { drawEarnings, drawPlot, drawThirst } from './plots.ts';
import { drawRain, drawScenery } from './scenery.ts';
import { drawDigging, drawVisitor } from './signs.ts';
import { drawSpotlight } from './spotlight.ts';

/** Upright, the outer plots are furthest away. */
const BACK_TO_FRONT = [0, 4, 1, 3, 2];
/** The counter's distance from the top of the canvas, near enough at any size. */
const COUNTER_Y = { wide: 34, tall: 100 };
const FOOTFALLS_PER_PLOT = 2;

export function createView(state: FarmState): View<FarmEvent> {
  const actor = createActor(state.garden.farmer);
  const particles = createParticles();
  const tosses = createParticles();
  const plots = BACK_TO_FRONT.map((plot) => createMemory(plot, state.garden.plots[plot]));
  const setting: Setting = { state, shape: 'wide', counter: { x: 0, y: 0 }, actor };
  let { phase } = state;
  let phaseBeganAt = 0;

  return {
    camera(size) {
      setting.shape = shapeFor(size);
      const field = GARDEN_FIELDS[setting.shape];
      const camera = frameField(field, size);
      setting.counter = { x: field.width / 2, y: COUNTER_Y[setting.shape] - camera.y / camera.scale };
      return camera;
    },

    update(events, now) {
      direct(actor, state.garden.farmer, events, setting.shape, now);
      if (state.phase !== phase) phaseBeganAt = now;
      phase = state.phase;
      particles.sweep(now);
      tosses.sweep(now);
      for (const event of events) {
        particles.add(particlesOf(event, setting), now);
        tosses.add(tossesOf(event, setting), now);
        const memory = plots.find(({ plot }) => 'plot' in event && event.plot === plot);
        if (memory) remember(memory, event, now);
      }
      for (const memory of plots) catchUp(memory, state.garden.plots[memory.plot], now);
    },

    draw(painter, { blend, isCalm }, time) {
      const { shape } = setting;
      const moment: Moment = { state, shape, time, waveSeconds: state.garden.ticks * TICK_SECONDS, isCalm };
      drawScenery(painter, moment);
      if (phase !== 'growing') {
        drawFinale(painter, moment, phaseBeganAt);
        return;
      }

      const { was, is, facing, walking, doing, beganAt } = actor;
      const place = lerp(was, is, blend);
      const { x, y } = standAt(shape, place);
      const steps = place * FOOTFALLS_PER_PLOT;
      const since = Math.max(time - beganAt, 0);
      const isBehind = ({ plot }: PlotMemory) => placeOf(shape, plot).plot.y < y;

      for (const memory of plots) drawSpotlight(painter, moment, memory);
      for (const memory of plots) if (isBehind(memory)) drawPlot(painter, moment, memory);
      drawFarmer(painter, { x, y, facing, walking, steps, doing, since, time, isCalm });
      for (const memory of plots) if (!isBehind(memory)) drawPlot(painter, moment, memory);
      drawRain(painter, moment);
      tosses.draw(painter, time);
      if (!isCalm) particles.draw(painter, time);
      for (const memory of plots) {
        drawEarnings(painter, moment, memory);
        drawThirst(painter, moment, memory);
      }
      drawVisitor(painter, moment);
      drawDigging(painter, moment);
    },
  };
}
