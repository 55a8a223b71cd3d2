import { createLife } from '../../../runtime/canvas/life.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { View } from '../../../runtime/run.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import { times } from '../../../sim/lists.ts';
import { lerp } from '../../../sim/math.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { DreamState } from '../rules/state.ts';
import { CLOUDS } from '../rules/tuning.ts';
import { createArrival } from './arrival.ts';
import { drawBackdrop, type Skies } from './backdrop.ts';
import { drawBubble } from './bubble.ts';
import type { Layout } from './camera/framing.ts';
import { createCamera } from './camera/index.ts';
import { drawClouds, drawFollower } from './clouds.ts';
import { particlesOf } from './effects.ts';
import { drawFirefly } from './firefly.ts';
import { createHistory } from './history.ts';
import { drawIris } from './iris.ts';
import { drawLunafur, drawPaws } from './lunafur/index.ts';
import { drawMarkers } from './markers.ts';
import { drawMechanisms } from './mechanisms.ts';
import type { Moment } from './moment.ts';
import { drawNightmares } from './nightmares.ts';
import { drawPJ } from './pj/index.ts';
import { drawTerrain } from './terrain.ts';

const SHAKES = [
  ['hurt', 6],
  ['pawStruck', 8],
  ['maskCracked', 14],
  ['maskBroke', 14],
] as const;

export interface DreamView extends View<DreamEvent> {
  /** Tells the camera which part of the picture is its to use. */
  fit: (layout: Layout) => void;
}

export function createView(state: DreamState): DreamView {
  const camera = createCamera(state);
  const history = createHistory();
  const skies: Skies = new Map();
  const arrival = createArrival(skies);
  const life = createLife();
  const particles = createParticles();
  const followers = times(CLOUDS, () => ({ x: state.players[0].x, y: state.players[0].y }));

  /** Each little cloud trails the one before it. */
  function trail(isCut: boolean): void {
    const {
      players: [player],
    } = state;
    let leader: Point = { x: player.x - player.facing * 14, y: player.y - 66 };
    for (const follower of followers) {
      const pull = isCut ? 1 : 10 * TICK_SECONDS;
      follower.x = lerp(follower.x, leader.x - player.facing * 33, pull);
      follower.y = lerp(follower.y, leader.y + 5, pull);
      leader = follower;
    }
  }

  return {
    fit: (layout) => camera.fit(layout),
    // The origin stays in the corner: `draw` moves it to the camera, which is between ticks.
    projection: (size) => ({ scale: camera.scaleFor(size.width), x: 0, y: 0 }),

    tap({ x, y }) {
      const { left, top } = camera.view(1);
      return life.tap({ x: left + x, y: top + y });
    },

    update(events, now) {
      const isCut =
        now === TICK_SECONDS || events.some(({ type }) => type === 'roomEntered' || type === 'returned');
      if (isCut) camera.cut();
      else camera.follow();
      trail(isCut);
      history.record(state, followers, events, now);
      particles.sweep(isCut ? Infinity : now);
      const { left, top, right } = camera.view(1);
      const counter = { x: (left + right) / 2 + 130, y: top + 30 };
      for (const event of events) particles.add(particlesOf(event, counter), now);
    },

    draw(painter, { blend, isMotionReduced }, time) {
      const {
        level,
        players: [player],
      } = state;
      const placeOf = (thing: Point) => history.placeOf(thing, blend);
      const since: Moment['since'] = (type, near) => history.since(type, near, time);

      // Whole pixels keep the big pictures sharp, and cheap to draw.
      const { width, height } = painter.context.canvas;
      const scale = camera.scaleFor(width);
      const { left, top } = camera.view(blend);
      const shake = isMotionReduced
        ? 0
        : SHAKES.reduce((sum, [type, units]) => sum + wobble(since(type)) * units, 0);
      const x = Math.round(-(left + shake / 2) * scale);
      const y = Math.round(-(top - Math.abs(shake)) * scale);
      painter.aim({ scale, x, y });

      const view = {
        left: -x / scale,
        top: -y / scale,
        right: (width - x) / scale,
        bottom: (height - y) / scale,
      };
      const isStill = state.freeze > 0 || state.passage !== null;
      const moment: Moment = {
        state,
        view,
        unitsPerPixel: camera.unitsPerPixel(),
        time,
        levelTicks: level.ticks - (isStill ? 0 : 1 - blend),
        isMotionReduced,
        placeOf,
        since,
        sinceGateMoved: (gate, section) => history.sinceGateMoved(gate, section, time),
      };

      if (arrival.prepare(painter, moment)) {
        drawIris(painter, moment, 0);
        return;
      }
      drawBackdrop(painter, moment, skies, life);
      if (level.boss) drawLunafur(painter, moment, level.boss);
      drawTerrain(painter, moment);
      drawMechanisms(painter, moment);
      drawMarkers(painter, moment);
      drawClouds(painter, moment);
      followers.forEach((follower, index) => {
        if (index < player.cloudsLeft) drawFollower(painter, moment, placeOf(follower), index);
      });
      if (level.boss) drawPaws(painter, moment, level.boss);
      drawNightmares(painter, moment);
      drawPJ(painter, moment);
      if (player.bubble) drawBubble(painter, moment, player.bubble);
      if (player.firefly) drawFirefly(painter, moment, player.firefly);
      if (!isMotionReduced) particles.draw(painter, time);
      drawIris(painter, moment, arrival.since(moment));
    },
  };
}
