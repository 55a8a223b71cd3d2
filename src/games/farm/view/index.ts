import { frameField } from '../../../runtime/canvas/framing.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import type { View } from '../../../shell/run.ts';
import { FIELD_SIZES, shapeFor } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import { lerp } from '../../../sim/math.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { FarmState } from '../rules/state.ts';
import { createActor, direct } from './actor.ts';
import { particlesOf, type Setting } from './effects.ts';
import { drawFarmer, SPOUT } from './farmer.ts';
import { standAt } from './layout.ts';
import { createMemory, remember } from './memory.ts';
import type { Moment } from './moment.ts';
import { drawEarnings, drawPlot, drawThirst } from './plots.ts';
import { drawRain, drawScenery } from './scenery.ts';
import { drawDigging, drawVisitor } from './signs.ts';

/** Upright, the outer plots are furthest away. */
const BACK_TO_FRONT = [0, 4, 1, 3, 2];
/** The counter's distance from the top of the canvas, near enough at any size. */
const COUNTER_Y = { wide: 34, tall: 100 };
const FOOTFALLS_PER_PLOT = 2;

export function createView(state: FarmState): View<FarmEvent> {
  const actor = createActor(state.garden.farmer);
  const particles = createParticles();
  const plots = BACK_TO_FRONT.map(createMemory);
  const setting: Setting = { state, shape: 'wide', counter: { x: 0, y: 0 }, spout: SPOUT };

  return {
    camera(size) {
      setting.shape = shapeFor(size);
      const field = FIELD_SIZES[setting.shape];
      const camera = frameField(field, size);
      setting.counter = { x: field.width / 2, y: COUNTER_Y[setting.shape] - camera.y / camera.scale };
      return camera;
    },

    update(events, now) {
      direct(actor, state.garden.farmer, events, setting.shape, now);
      const feet = standAt(setting.shape, actor.is);
      setting.spout = { x: feet.x + SPOUT.x * actor.facing, y: feet.y + SPOUT.y };
      particles.sweep(now);
      for (const event of events) {
        particles.add(particlesOf(event, setting), now);
        const memory = plots.find(({ plot }) => 'plot' in event && event.plot === plot);
        if (memory) remember(memory, event, now);
      }
    },

    draw(painter, { blend, isCalm }, time) {
      const { shape } = setting;
      const moment: Moment = { state, shape, time, waveSeconds: state.garden.ticks * TICK_SECONDS, isCalm };
      const place = lerp(actor.was, actor.is, blend);
      const since = Math.max(time - actor.beganAt, 0);

      drawScenery(painter, moment);
      drawFarmer(painter, {
        ...actor,
        ...standAt(shape, place),
        steps: place * FOOTFALLS_PER_PLOT,
        since,
        time,
        isCalm,
      });
      for (const memory of plots) drawPlot(painter, moment, memory);
      drawRain(painter, moment);
      if (!isCalm) particles.draw(painter, time);
      for (const memory of plots) drawEarnings(painter, moment, memory);
      for (const memory of plots) drawThirst(painter, moment, memory);
      drawVisitor(painter, moment);
      drawDigging(painter, moment);
    },
  };
}
