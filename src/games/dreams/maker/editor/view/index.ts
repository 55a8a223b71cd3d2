import { createLife } from '../../../../../runtime/canvas/life.ts';
import type { Painter } from '../../../../../runtime/canvas/painter.ts';
import type { Scene } from '../../../../../runtime/scene.ts';
import type { Box } from '../../../../../sim/box.ts';
import { cached } from '../../../../../sim/cached.ts';
import { TICK_SECONDS } from '../../../../../sim/game.ts';
import { times } from '../../../../../sim/lists.ts';
import type { DreamState } from '../../../rules/state.ts';
import { createTrial } from '../../../rules/trial.ts';
import { drawBackdrop, type Skies } from '../../../view/backdrop.ts';
import { drawClockwork } from '../../../view/clocks/index.ts';
import { drawLunafur, drawPaws } from '../../../view/lunafur/index.ts';
import { drawMarkers } from '../../../view/markers.ts';
import { drawMechanisms } from '../../../view/mechanisms.ts';
import { momentFor, type Moment } from '../../../view/moment.ts';
import { drawNightmares } from '../../../view/nightmares/index.ts';
import { drawSheep } from '../../../view/sheep/index.ts';
import { drawWoodsThings } from '../../../view/woods/index.ts';
import { changesBetween } from '../../edits/cells.ts';
import { outcomeOf } from '../../edits/outcome.ts';
import { symbolAt } from '../../plan/layout.ts';
import type { Plan } from '../../plan/plan.ts';
import type { Bench } from '../bench.ts';
import { createArt } from './art.ts';
import { createGround } from './ground.ts';
import { createLandings } from './landings.ts';
import {
  drawCursor,
  drawHandles,
  drawNeeds,
  drawPaper,
  drawTrail,
  drawWindArrows,
  type DrawIcon,
} from './marks.ts';
import { createReadiness } from './readiness.ts';

const NEVER = 1e6;

const SHUT = { sunGate: false, moonGate: false, fightGate: false };

/** The room as it would begin, but with its gates shut and Lunafur risen, to be seen. It never ticks. */
const stateOf = cached((plan: Plan): DreamState => {
  const { room } = outcomeOf(plan);
  const state = createTrial(
    room,
    times(room.players, () => ({ isGentle: false })),
  );
  state.level.gates = room.sections.map(() => SHUT);
  if (state.level.boss) state.level.boss.mask = 'guarded';
  return state;
});

function drawThings(painter: Painter, moment: Moment): void {
  const { level, players } = moment.state;
  drawWoodsThings(painter, moment);
  drawMechanisms(painter, moment);
  drawClockwork(painter, moment);
  drawMarkers(painter, moment);
  if (level.boss) drawPaws(painter, moment, level.boss);
  drawNightmares(painter, moment);
  for (const player of players) drawSheep(painter, momentFor(moment, player));
}

interface Circumstances {
  /** Whether keys or a gamepad are at work in the room. */
  showsCursor: () => boolean;
  /** Hears where the room is on the canvas, in CSS pixels, as each frame is drawn. */
  onFrame: (room: Box) => void;
  onError: (error: unknown) => void;
}

/** Draws the room on the bench through the game's own view code, and the workshop's marks over it. */
export function createBenchScene(
  bench: Bench,
  { showsCursor, onFrame, onError }: Circumstances,
): Scene<never> {
  const { camera, marks } = bench;
  const art = createArt(onError);
  const landings = createLandings();
  const life = createLife();
  const skies: Skies = new Map();
  let plan = bench.plan();
  const ground = createGround(outcomeOf(plan).room);
  let time = 0;
  let isCalm = false;
  const readiness = createReadiness({
    skies,
    mural: ground.mural,
    things: [drawMechanisms, drawMarkers, drawNightmares, drawThings],
  });

  function noteChanges(painter: Painter): void {
    const before = plan;
    plan = bench.plan();
    if (plan !== before) {
      const changes = before.pages.length === plan.pages.length ? changesBetween(before, plan) : [];
      ground.update(painter, outcomeOf(plan).room, changes);
      const stroke = bench.stroke();
      landings.note(plan, changes, time, stroke?.kind === 'carrying' || stroke?.kind === 'stretching');
    }
    for (const cell of bench.shakes.splice(0)) landings.shake(plan, cell, time);
  }

  function drawRoom(painter: Painter, moment: Moment): void {
    const { boss } = moment.state.level;
    const drawIcon: DrawIcon = (picture, { x, y }, units, pose) => {
      const { naturalWidth = units, naturalHeight = units } = art.pictures.get(picture) ?? {};
      painter.sprite(picture, x, y, { ...pose, size: units / Math.max(naturalWidth, naturalHeight) });
    };
    drawBackdrop(painter, moment, skies, life);
    if (boss) drawLunafur(painter, moment, boss);
    painter.mural(ground.mural, moment.view);
    drawPaper(painter, moment);
    drawWindArrows(painter, moment);
    if (marks.trail) drawTrail(painter, moment, marks.trail);
    landings.drawThings(painter, moment, (each) => drawThings(painter, each));
    drawHandles(painter, moment);
    landings.drawOver(painter, moment, drawIcon);
    drawNeeds(painter, moment, plan, drawIcon);
    const cursor = showsCursor() ? marks.cursor : marks.hover;
    if (cursor && symbolAt(plan, cursor))
      drawCursor(painter, moment, cursor, bench.store.getState().tool, drawIcon);
  }

  return {
    pictures: art.pictures,
    // `draw` chooses when the scale changes, and moves the origin.
    projection: () => ({ scale: readiness.scale(), x: 0, y: 0 }),
    tap: () => {},

    tick() {
      time += TICK_SECONDS;
      camera.tick(isCalm);
    },

    draw(painter, { isMotionReduced }) {
      if (camera.scale() === 0) return;
      isCalm = isMotionReduced;
      noteChanges(painter);

      const { width, height } = painter.context.canvas;
      const scale = (camera.scale() * width) / camera.layout().width;
      const [x, y] = [Math.round(-camera.corner().x * scale), Math.round(-camera.corner().y * scale)];
      const view = {
        left: -x / scale,
        top: -y / scale,
        right: (width - x) / scale,
        bottom: (height - y) / scale,
      };
      const moment: Moment = {
        state: stateOf(plan),
        view,
        unitsPerPixel: 1 / camera.scale(),
        time,
        levelTicks: 0,
        isMotionReduced,
        placeOf: (thing) => thing,
        since: () => NEVER,
        sinceGateMoved: () => NEVER,
      };
      onFrame(camera.roomBox());

      if (!readiness.prepare(painter, moment, { scale, x, y }, art.hasAllFor(moment.state))) return;
      painter.aim({ scale, x, y });
      drawRoom(painter, moment);
    },
  };
}
