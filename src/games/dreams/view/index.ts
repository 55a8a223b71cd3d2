import { createLife } from '../../../runtime/canvas/life.ts';
import { createParticles } from '../../../runtime/canvas/particles.ts';
import { wobble } from '../../../runtime/canvas/wobble.ts';
import type { View } from '../../../runtime/run.ts';
import { TICK_SECONDS, type Point } from '../../../sim/game.ts';
import type { Sheep } from '../art/characters/sheep.ts';
import type { DreamEvent } from '../rules/events.ts';
import type { DreamState } from '../rules/state.ts';
import { createArrival } from './arrival.ts';
import { drawBackdrop, type Skies } from './backdrop.ts';
import { drawBubble } from './bubble.ts';
import type { Layout } from './camera/framing.ts';
import { createCamera } from './camera/index.ts';
import { drawCuckoo, drawDawn } from './clocks/dawn.ts';
import { drawClockwork } from './clocks/index.ts';
import { beginTumble } from './clocks/tumble.ts';
import { drawClouds, drawFollower } from './clouds.ts';
import type { Company } from './company.ts';
import { createFlights, type PlaceOfCounter } from './counters.ts';
import { particlesOf } from './effects.ts';
import { drawFirefly } from './firefly.ts';
import { createResidents } from './friends/residents.ts';
import { createHistory } from './history.ts';
import { drawIris } from './iris.ts';
import { drawLunafur, drawPaws } from './lunafur/index.ts';
import { drawMarkers } from './markers.ts';
import { drawMechanisms } from './mechanisms.ts';
import { momentFor, type Moment } from './moment.ts';
import { drawNightmares } from './nightmares/index.ts';
import { drawSeatMark, drawSheep } from './sheep/index.ts';
import { drawTerrain } from './terrain.ts';
import { drawRefusal } from './things/air.ts';
import { createTrails } from './trails.ts';
import { createWoodsView } from './woods/index.ts';

const SHAKES = [
  ['hurt', 6],
  ['stomped', 3],
  ['pawStruck', 8],
  ['dawnBroke', 10],
  ['pieceKnocked', 5],
  ['bossRoared', 7],
  ['maskCracked', 14],
  ['maskBroke', 14],
] as const;

/** The camera does not pan after these, but starts afresh. */
const CUTS = new Set<DreamEvent['type']>(['roomEntered', 'returned', 'joined', 'left']);

export interface DreamView extends View<DreamEvent> {
  /** Tells the camera which part of the picture is its to use, and what is found where to fly. */
  fit: (layout: Layout, counters?: PlaceOfCounter) => void;
  /** Gives it each seat's sheep, whose pictures must be loaded. */
  dress: (sheep: readonly Sheep[]) => void;
}

export function createView(state: DreamState, company: Company = {}): DreamView {
  const camera = createCamera(state);
  const history = createHistory();
  const skies: Skies = new Map();
  const arrival = createArrival(skies);
  const life = createLife();
  const particles = createParticles();
  const trails = createTrails();
  const residents = createResidents(state);
  const flights = createFlights();
  let placeOfCounter: PlaceOfCounter | undefined;
  const drawWoods = createWoodsView();
  let dressed: readonly Sheep[] = [];

  return {
    fit(layout, counters) {
      camera.fit(layout);
      placeOfCounter = counters;
    },
    dress(sheep) {
      dressed = sheep;
    },
    // The origin stays in the corner: `draw` moves it to the camera, which is between ticks.
    projection: (size) => ({ scale: camera.scaleFor(size.width), x: 0, y: 0 }),

    tap({ x, y }) {
      const { left, top } = camera.view(1);
      const point = { x: left + x, y: top + y };
      return residents.tap(point) ?? life.tap(point);
    },

    update(events, now) {
      const isCut = now === TICK_SECONDS || events.some(({ type }) => CUTS.has(type));
      if (isCut) camera.cut();
      else camera.follow(company.focus?.());
      const isTurned = events.some(({ type }) => type === 'turnedOver' || type === 'turnedBack');
      for (const player of state.players) trails.follow(player, isCut || isTurned);
      company.update?.(events);
      history.record(state, state.players.flatMap(trails.of), events, now);
      particles.sweep(isCut ? Infinity : now);
      for (const event of events) particles.add(particlesOf(event), now);
      residents.update(events, now);
      if (placeOfCounter) flights.update(events, now, camera.view(1), camera.unitsPerPixel(), placeOfCounter);
    },

    draw(painter, { blend, isMotionReduced }, time) {
      const { level, players } = state;
      const placeOf = (thing: Point) => history.placeOf(thing, blend);
      const since: Moment['since'] = (type, near, seat) => history.since(type, near, time, seat);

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
      const isStill = state.freeze > 0 || state.passage !== null || level.clockwork.turning > 0;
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
      drawDawn(painter, moment);
      if (level.boss) drawLunafur(painter, moment, level.boss);
      const tumble = beginTumble(painter, moment, { scale, x, y }, blend);
      drawTerrain(painter, tumble ? { ...moment, view: tumble.ground } : moment);
      drawWoods(painter, moment);
      drawMechanisms(painter, moment);
      drawClockwork(painter, moment);
      drawMarkers(painter, moment);
      residents.draw(painter, moment);
      company.draw?.(painter, moment, blend);
      drawClouds(painter, moment);
      // P.J. is drawn last, in front.
      const moments = players.map((player) => momentFor(moment, player, dressed[player.seat]));
      moments.reverse();
      for (const own of moments) {
        const { cloudsLeft, bubble } = own.player;
        trails.of(own.player).forEach((follower, index) => {
          if (index < cloudsLeft && !bubble?.isAsleep) drawFollower(painter, own, placeOf(follower), index);
        });
      }
      if (level.boss) drawPaws(painter, moment, level.boss);
      drawNightmares(painter, moment);
      for (const own of moments) {
        const { bubble, firefly } = own.player;
        (company.drawSheep ?? drawSheep)(painter, own);
        if (bubble) drawBubble(painter, own, bubble);
        if (firefly) drawFirefly(painter, own, firefly);
        drawRefusal(painter, own);
        drawSeatMark(painter, own);
      }
      if (!isMotionReduced) particles.draw(painter, time);
      drawCuckoo(painter, moment);
      tumble?.finish();
      if (!isMotionReduced) flights.draw(painter, view, time);
      company.drawOver?.(painter, moment, blend);
      drawIris(painter, moment, arrival.since(moment));
    },
  };
}
