import { dial, GOLD, ink, PLUM } from '../../../../runtime/canvas/ink.ts';
import type { Painter } from '../../../../runtime/canvas/painter.ts';
import { boxAround, inset } from '../../../../sim/box.ts';
import { TICK_SECONDS } from '../../../../sim/game.ts';
import { ease, FULL_CIRCLE } from '../../../../sim/math.ts';
import { clockworkArt, THINGS } from '../../art/things/index.ts';
import { hasClockwork } from '../../rules/clocks/clockwork.ts';
import { sandLeft } from '../../rules/clocks/hourglass.ts';
import { canTurn } from '../../rules/clocks/mirror.ts';
import { markersNear } from '../../rules/room/nearby.ts';
import type { Marker } from '../../rules/room/room.ts';
import { TILE } from '../../rules/tuning.ts';
import { isNear, type Moment } from '../moment.ts';
import { boing, sway } from '../things/motion.ts';
import { drawBeatBlocks } from './blocks.ts';

const REACH = 4 * TILE;
/** From the bell's middle up to the ring that it swings by. */
const BELL_RING = 60;
const PEAL_SECONDS = 5;

/** The blocks, hourglasses and great bells of a clock. They go behind characters. */
export function drawClockwork(painter: Painter, moment: Moment): void {
  const { room } = moment.state.level;
  if (!hasClockwork(room)) return;
  drawBeatBlocks(painter, moment);
  for (const marker of markersNear(room, inset(moment.view, -REACH))) {
    if (!isNear(moment, boxAround(marker, 0), REACH)) continue;
    if (marker.kind === 'hourglass') drawHourglass(painter, moment, marker);
    else if (marker.kind === 'greatBell') drawGreatBell(painter, moment, marker);
  }
}

function drawHourglass(painter: Painter, moment: Moment, marker: Marker): void {
  const { level } = moment.state;
  const { hourglass, arrows } = clockworkArt();
  const { x } = marker;
  const y = marker.y + sway(moment, 2.6, x) * 3;
  if (!canTurn(level.room)) {
    painter.sprite(hourglass, x, marker.y, { angle: FULL_CIRCLE / 4, alpha: 0.5 });
    return;
  }

  const sand = sandLeft(level, level.room.markers.indexOf(marker));
  if (sand > 0) {
    // It tumbles with the room, and the ring says when it will work again.
    const angle = moment.isMotionReduced ? 0 : FULL_CIRCLE * ease(moment.since('turnBegan'), 0, 0.9);
    dial(painter.context, x, y, 44, 1 - sand);
    ink(painter.context, PLUM, 7);
    ink(painter.context, GOLD, 3);
    painter.sprite(hourglass, x, y, { angle, alpha: 0.65 });
    return;
  }
  painter.sprite(THINGS.halo, x, y, { size: 1.6 });
  painter.sprite(arrows, x, y, { angle: moment.isMotionReduced ? 0 : moment.time * 1.1 });
  painter.sprite(hourglass, x, y, { angle: sway(moment, 3.2, x) * 0.12 });
}

function drawGreatBell(painter: Painter, moment: Moment, { x, y, section }: Marker): void {
  const { clockwork, ticks } = moment.state.level;
  const { greatBell, greatBellRung } = clockworkArt();
  const isRung = clockwork.rung.includes(section);
  const peal = isRung ? ease((ticks - clockwork.dawnAt) * TICK_SECONDS, PEAL_SECONDS, 0) : 0;
  const angle =
    sway(moment, isRung ? 1.2 : 4) * (0.06 + 0.55 * peal) + boing(moment, moment.since('clockStruck')) * 0.3;
  const flap = 0.25 + sway(moment, isRung ? 0.5 : 1.3) * 0.35;
  painter.sprite(THINGS.halo, x, y, { size: 2, scaleX: isRung ? 2.2 : 1.7 });
  for (const side of [-1, 1])
    painter.sprite(THINGS.wing, x + side * 30, y - BELL_RING, {
      scaleX: side,
      scaleY: 1,
      angle: side * flap,
    });
  painter.sprite(isRung ? greatBellRung : greatBell, x, y - BELL_RING, { pivot: 0.105, angle });
}
