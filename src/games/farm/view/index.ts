import { frameField } from '../../../runtime/canvas/framing.ts';
import { createLife } from '../../../runtime/canvas/life.ts';
import type { Size } from '../../../runtime/canvas/painter.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import { createRecentEvents } from '../../../runtime/canvas/recent-events.ts';
import type { View } from '../../../runtime/run.ts';
import { shapeFor } from '../../../sim/field.ts';
import { TICK_SECONDS } from '../../../sim/game.ts';
import type { FarmEvent } from '../rules/events.ts';
import { gardenRulesOf } from '../rules/modes.ts';
import type { FarmState } from '../rules/state.ts';
import { createActors, direct, poseOf } from './actor.ts';
import { particlesOf, tossesOf, type Setting } from './effects.ts';
import { drawFarmer } from './farmer.ts';
import { drawFinale } from './finale.ts';
import type { Finery } from './finery.ts';
import { drawGuest, drawGuestGlow } from './guest.ts';
import { GARDEN_FIELDS, placeOf } from './layout.ts';
import type { Moment } from './moment.ts';
import { drawEarnings, drawPlot, drawThirst } from './plots.ts';
import { drawRainbow } from './rainbow.ts';
import { drawRain, drawScenery } from './scenery.ts';
import { catchUp, createShownPlot } from './shown-plot.ts';
import { drawDigging, drawVisitor } from './signs.ts';
import { drawSpotlight } from './spotlight.ts';
import { seatAt } from './touch-seats.ts';

/** Upright, the outer plots are furthest away. */
const BACK_TO_FRONT = [0, 4, 1, 3, 2];
/** The counter's distance from the top of the canvas, near enough at any size. */
const COUNTER_Y = { wide: 34, tall: 100 };

const projectionFor = (size: Size) => frameField(GARDEN_FIELDS[shapeFor(size)], size);

export function createView(
  state: FarmState,
  getFinery: () => Finery,
  numeral: (amount: number) => string,
): View<FarmEvent> {
  const actors = createActors(state);
  const particles = createParticles();
  const recent = createRecentEvents<FarmEvent>();
  const life = createLife();
  const hasNumbers = gardenRulesOf(state).toldIn === 'numbers';
  const tosses = createParticles();
  const plots = BACK_TO_FRONT.map((plot) => createShownPlot(plot, state.garden.plots[plot]));
  const setting: Setting = { state, shape: 'wide', counter: { x: 0, y: 0 }, actors };
  let { phase } = state;
  let phaseBeganAt = 0;

  return {
    projection: projectionFor,
    tap: life.tap,
    seatAt: (point) => seatAt(state.farmers, setting.shape, point),

    update(events, now) {
      direct(actors, state, events, setting.shape, now);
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
        finery: getFinery(),
        isMotionReduced,
      };
      life.begin(time, isMotionReduced);
      drawScenery(painter, moment, life);
      if (phase !== 'growing') {
        drawFinale(painter, moment, phaseBeganAt);
        return;
      }

      const poses = actors
        .filter(({ is }) => is.away < 1)
        .map((actor) => poseOf(actor, moment, blend))
        .sort((a, b) => a.y - b.y);

      for (const shown of plots) drawSpotlight(painter, moment, shown);
      for (const { plot } of plots) drawRainbow(painter, moment, plot);
      for (const { plot } of plots) drawGuestGlow(painter, moment, plot);
      for (const shown of plots) {
        const { y } = placeOf(shape, shown.plot).plot;
        const behind = poses.filter((pose) => pose.y <= y).length;
        for (const pose of poses.splice(0, behind)) drawFarmer(painter, pose);
        drawPlot(painter, moment, shown);
      }
      for (const pose of poses) drawFarmer(painter, pose);
      drawRain(painter, moment);
      tosses.draw(painter, time);
      if (!isMotionReduced) particles.draw(painter, time);
      for (const shown of plots) {
        if (hasNumbers) drawEarnings(painter, moment, shown, numeral);
        drawThirst(painter, moment, shown);
      }
      drawVisitor(painter, moment);
      drawGuest(painter, moment, life);
      for (const farmer of state.farmers) drawDigging(painter, moment, farmer);
    },
  };
}
